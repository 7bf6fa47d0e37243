// The Solve tab: a paste, its answer, and why.

import { Activity } from "../activity";
import { button, element, fill, find, sentence } from "../dom";
import { Engine } from "../engine/client";
import type { Judged, Notice, Reply, Solved } from "../engine/types";
import type { Panel } from "../main";
import { notice } from "../notices";
import { proof } from "../proof";
import { offerFormats, showInForce } from "../settings";
import { change, state } from "../state";
import { Paste } from "./paste";
import { Stepper } from "./stepper";

export function setUpSolve(): Panel {
  return new Solve();
}

class Solve {
  private readonly engine = new Engine("solver");
  private readonly paste = new Paste();
  private readonly stepper = new Stepper();
  private readonly claim = find<HTMLInputElement>('[name="your_answer"]');
  private readonly activity = new Activity(
    find("#solve-activity"),
    () => this.stop(),
    () => this.showWorking(),
  );
  private hasFormats = false;

  constructor() {
    this.engine.onProgress = (stage) => this.activity.report(stage);
    this.claim.oninput = () => this.refresh();
    const index = find<HTMLInputElement>("#batch-index");
    index.oninput = () =>
      index.value && index.validity.valid && change({ index: index.valueAsNumber - 1 }, "typing");
  }

  async refresh(): Promise<void> {
    this.paste.refresh();
    if (typeof state.text === "string" && !state.text.trim()) {
      this.engine.stop();
      this.activity.end();
      return this.showNoAnswer(placeholder("Paste a board, or choose an example, and it is drawn here."));
    }
    this.activity.begin("reading the text");
    const claim = this.claim.value.trim();
    // A minus sign alone is the start of -1.
    const reply = await this.engine.aboutBoard("solve", { claim: claim && claim !== "-" ? claim : null });
    if (!reply) return;
    this.activity.end();
    if ("Ok" in reply) {
      this.showAnswer(reply.Ok);
    } else {
      this.showNoAnswer(placeholder("There is no board to draw until the text can be read."));
      this.showNotices(reply.Err, []);
      if (isSolution()) find("#solve-notices").append(pointerToCheck());
    }
    if (!this.hasFormats) await this.offerFormats();
  }

  private async offerFormats(): Promise<void> {
    const reply = await this.engine.call<string[]>({ job: "formats" });
    if (!reply || "Err" in reply) return;
    offerFormats(reply.Ok);
    this.hasFormats = true;
  }

  private stop(): void {
    this.engine.stop();
    this.showNoAnswer(
      placeholder(
        "Stopped.",
        button("Try again", () => this.refresh()),
      ),
    );
  }

  private showWorking(): void {
    // While an answer is typed the board stays the same, and hiding the field would lose keys.
    if (document.activeElement === this.claim) fill(find("#claim"));
    else this.showNoAnswer(placeholder("Working on it."));
  }

  private showNoAnswer(instead: Node): void {
    fill(find('output[name="moves"]'));
    fill(find("#solve-summary"));
    find("#batch").hidden = find("#why").hidden = true;
    this.stepper.showInstead(instead);
    this.showNotices(null, []);
  }

  private showNotices(fault: Notice | null, notes: Notice[]): void {
    fill(
      find("#solve-notices"),
      fault && notice(fault, "error"),
      ...notes.map((note) => notice(note, "note")),
    );
    this.paste.editor.mark(fault?.line ?? null, fault?.column ?? null);
  }

  private showAnswer(solved: Solved): void {
    const { board } = solved;
    fill(find('output[name="moves"]'), board.moves);
    fill(find("#solve-summary"), board.name && `${board.name}: `, board.summary);
    fill(find("#proof"), proof(board.proof));
    fill(find("#claim"), board.claim && judged(board.claim));
    fill(find("#numbering"), board.numbering);
    find("#why").hidden = false;
    showBatch(solved);
    showInForce(board);
    this.showNotices(solved.fault, board.notes);
    if ("Ok" in board.drawing) this.stepper.show(board.drawing.Ok);
    else this.stepper.showInstead(placeholder("The board is not drawn.", notice(board.drawing.Err, "note")));
  }
}

function placeholder(text: string, more?: Node): HTMLElement {
  return element("div", { className: "empty" }, element("p", {}, text), more);
}

function isSolution(): boolean {
  return typeof state.text === "string" && /snakes_?and_?ladders\s*[(=]/i.test(state.text);
}

function pointerToCheck(): HTMLElement {
  const link = element("a", { href: "#tab=check" }, "Paste it under Check");
  return element("p", { className: "notice" }, "Is this your solution? ", link, ".");
}

function showBatch({ answers, count, board }: Solved): void {
  find("#batch").hidden = count < 2;
  const index = find<HTMLInputElement>("#batch-index");
  index.max = String(count);
  index.valueAsNumber = board.index + 1;
  fill(find("#batch-count"), `of ${count.toLocaleString("en")}`);
  const cut = `The first ${answers.length.toLocaleString("en")} answers; the command gives them all`;
  fill(find("#batch-label"), answers.length < count ? cut : "Every answer, one a line");
  find<HTMLTextAreaElement>("#batch-answers").value = answers.join("\n");
}

function judged(reply: Reply<Judged>): HTMLElement {
  if ("Err" in reply) return notice({ ...reply.Err, controls: [] }, "error");
  const { is_right: isRight, verdict, suspects, remark } = reply.Ok;
  const suspect = ([mistake, ...route]: string[]) =>
    element(
      "div",
      { className: "suspect" },
      sentence(mistake),
      ...route.map((text) => sentence(text, "quiet")),
    );
  return element(
    "div",
    {},
    sentence(verdict, `notice ${isRight ? "right" : "error"}`),
    ...suspects.map(suspect),
    remark && sentence(remark),
    !isRight &&
      element(
        "p",
        {},
        "One board proves little. ",
        element("a", { href: "#tab=check" }, "Check your code"),
        " on thousands.",
      ),
  );
}
