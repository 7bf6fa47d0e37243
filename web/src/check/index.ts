// The Check tab. The engine asks for runs, a worker makes them, and this carries each to the other.

import { Activity } from "../activity";
import { button, element, fill, find, sentence } from "../dom";
import { LONGEST_EDITED } from "../editor";
import { Engine, plainNotice } from "../engine/client";
import type { Reply } from "../engine/types";
import { chooseFile, textOf } from "../files";
import type { Panel } from "../main";
import { notice } from "../notices";
import { state } from "../state";
import { Code, type Language } from "./code";
import { Runner, Unstarted } from "./runner";
import sample from "./sample.py?raw";
import type { Next, Order } from "./types";
import * as show from "./verdict";

type Ending = Exclude<Next, { order: Order }>;

export function setUpCheck(): Panel {
  return new Check();
}

class Check {
  private readonly engine = new Engine("studio");
  /** Apart, so that typing does not disturb a hunt that has ended and may yet be fixed. */
  private readonly detector = new Engine("studio");
  private readonly activity = new Activity(find("#check-activity"), () => this.stop());
  private readonly runner = new Runner((stage) => this.activity.report(stage));
  private readonly verdict = fill(find("#verdict"), ...show.waiting());
  private readonly fixing = element("div", {});
  private readonly code = new Code({
    onChange: () => {
      this.showIfOutdated();
      void this.detect();
    },
    onRun: () => this.check(),
    onTooLong: () => this.refuseLength(),
  });
  /** Counts the jobs begun, so that one which has been stopped or replaced knows it. */
  private job = 0;
  private onStop = () => {};
  /** The code that the verdict is about. */
  private judged?: string;

  constructor() {
    find("#run-check").onclick = () => this.check();
    find("#open-code").onclick = () => chooseFile(this.takeFile);
    find("#sample-code").onclick = () => this.code.replace(sample);
    void this.offerLanguages();
  }

  takeFile = async (file: File): Promise<void> => {
    if (file.size > LONGEST_EDITED) this.refuseLength();
    else this.code.replace(await textOf(file));
  };

  private refuseLength(): void {
    this.judged = undefined;
    const text = `the page takes up to ${LONGEST_EDITED / 1000} kB of code; \`ladders check FILE\` takes more`;
    fill(this.verdict, notice(plainNotice(text), "error"));
    this.showIfOutdated();
  }

  private showIfOutdated(): void {
    const isOutdated = this.judged !== undefined && this.judged !== this.code.editor.text;
    find("#outdated").hidden = !isOutdated;
    this.fixing.classList.toggle("outdated", isOutdated);
  }

  private async offerLanguages(): Promise<void> {
    const reply = await this.engine.call<Language[]>({ job: "languages" });
    if (reply && "Ok" in reply) this.code.offer(reply.Ok);
    await this.detect();
  }

  private async detect(): Promise<void> {
    this.code.editor.mark(null);
    const reply = await this.detector.call<Language | null>({ job: "detect", code: this.code.editor.text });
    if (reply && "Ok" in reply) this.code.showDetected(reply.Ok);
  }

  private stop(): void {
    this.job += 1;
    this.runner.stop();
    this.onStop();
  }

  private async check(): Promise<void> {
    this.stop();
    const code = this.code.editor.text;
    const source = find<HTMLInputElement>("#try-board").checked
      ? { settings: state.settings, index: 0 }
      : null;
    if (this.verdict.contains(document.activeElement)) this.verdict.focus();
    fill(this.verdict);
    this.judged = undefined;
    this.showIfOutdated();
    this.onStop = () => fill(this.verdict, sentence("Stopped before there was a verdict.", "notice"));
    const ending = await this.drive({ step: "begin", code, language: this.code.language, source });
    if (!ending) return;
    if ("Err" in ending) fill(this.verdict, notice(ending.Err, "error"));
    else if ("elsewhere" in ending.Ok) fill(this.verdict, ...show.elsewhere(ending.Ok.elsewhere));
    else if ("report" in ending.Ok)
      fill(this.verdict, ...show.report(ending.Ok.report, this.offerFixing(code)));
    if ("Ok" in ending && "report" in ending.Ok) this.mark(code, ending.Ok.report.failure?.line);
    this.judged = code;
    this.showIfOutdated();
    if (find("#code-editor").contains(document.activeElement)) return;
    this.verdict.focus({ preventScroll: true });
    this.verdict.closest("section")?.scrollIntoView({ block: "nearest" });
  }

  private offerFixing(code: string): HTMLElement {
    const offer = button("Show me an edit that fixes it", () => this.fix(code));
    return fill(this.fixing, element("div", { className: "row" }, offer));
  }

  private async fix(code: string): Promise<void> {
    fill(this.fixing);
    this.verdict.focus();
    this.onStop = () => this.offerFixing(code);
    const ending = await this.drive({ step: "fix" });
    if (ending && "Err" in ending) fill(this.fixing, notice(ending.Err, "error"));
    if (!ending || "Err" in ending || !("fixed" in ending.Ok)) return;
    const { fixed } = ending.Ok;
    const apply = (source: string) => {
      this.code.edit(source);
      void this.check();
    };
    fill(this.fixing, ...show.fixed(fixed, apply));
    this.mark(code, fixed.line);
  }

  /** A line's number means nothing once the code has been edited. */
  private mark(code: string, line: number | null | undefined): void {
    if (this.code.editor.text === code) this.code.editor.mark(line ?? null);
  }

  /** Makes runs until the engine has something to show. Undefined if it was stopped. */
  private async drive(first: object): Promise<Reply<Ending> | undefined> {
    const job = (this.job += 1);
    const ask = (step: object) => this.engine.call<Next>({ job: "check", ...step }, state.text);
    this.activity.begin("making the boards");
    let next = await ask(first);
    try {
      while (job === this.job && next && "Ok" in next && "order" in next.Ok) {
        this.activity.report(next.Ok.order.stage);
        const receipt = await this.runner.run(next.Ok.order);
        next = receipt && job === this.job ? await ask({ step: "tell", receipt }) : undefined;
      }
    } catch (error) {
      if (!(error instanceof Unstarted)) throw error;
      next = { Err: plainNotice("the language could not be loaded; check the connection, and try again") };
    }
    if (job !== this.job) return undefined;
    this.activity.end();
    this.onStop = () => {};
    return next as Reply<Ending> | undefined;
  }
}
