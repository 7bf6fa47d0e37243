// Carries out the orders of one check, each in the worker that suits it. A worker that runs a
// visitor's code serves one `Runner` alone, so no check can see or change another.

import { type Job, Refusal } from "../../work";
import type { Compile, Load, Order, Receipt } from "../types";
import { Channel, inThePage } from "./channel";
import type { ClangRequest } from "./clang.worker";
import clangWorker from "./clang.worker?worker&url";
import type { CppRequest } from "./cpp.worker";
import cppWorker from "./cpp.worker?worker&url";
import { download, fetchedText } from "./download";
import { Frame } from "./frame";
import javascriptWorker from "./javascript.worker?worker&url";
import { freshPython } from "./python";
import { asCommonJs, stripTypes } from "./typescript";

/** Python cuts its own runs short, so it is ended from outside only if that fails. */
const PYTHON_GRACE_MS = 1000;
const FRAME_STARTING_MS = 20_000;
const PREPARING_MS = 120_000;
const LOCATING_MS = 30_000;

/** It is slow to start and runs no visitor's code, so it outlasts a check, unless that is cancelled at work. */
let clang: Channel | undefined;
let clangIsFree: Promise<unknown> = Promise.resolve();

/** Whether this browser starts a worker in a frame of no origin, as far as is known. */
let framesWork = true;
let javascriptText: string | undefined;

function isRunning(channel: Channel | undefined): channel is Channel {
  return channel?.isEnded === false;
}

/** Checks that are under way at once take turns. */
function askClang(request: ClangRequest, limit: number, job: Job, stage?: string) {
  const receipt = clangIsFree.then(async () => {
    job.signal.throwIfAborted();
    if (!isRunning(clang)) {
      const files = await download("clang", job);
      job.report(`starting ${files.title}`);
      clang = await Channel.open(inThePage(clangWorker, "module"), job, files);
    }
    if (stage) job.report(stage);
    return clang.ask(request, limit, job);
  });
  clangIsFree = receipt.catch(() => {});
  return receipt;
}

export class Runner {
  /** The worker that has the solution loaded. */
  private solution?: Channel;
  private python?: Channel;
  private javascript?: Channel;
  private frame?: Frame;
  private cpp?: Channel;
  private readonly programs = new Map<number, Uint8Array<ArrayBuffer>>();
  /** The program that `cpp` has ready. */
  private prepared?: Uint8Array<ArrayBuffer>;
  /** The program that is started, if the lines of its crashes are to be found. */
  private traced?: Uint8Array<ArrayBuffer>;

  constructor(private readonly job: Job) {}

  async run(order: Order): Promise<Receipt> {
    const { outcome, printed, milliseconds } = await this.carryOut(order);
    return { outcome, printed, milliseconds };
  }

  finish(): void {
    this.python?.end();
    this.javascript?.end();
    this.removeFrame();
    this.cpp?.end();
    this.programs.clear();
  }

  private carryOut(order: Order): Promise<Receipt> {
    const { action } = order;
    if ("compile" in action) return this.compile(action.compile, order.milliseconds);
    if ("start" in action) return this.start(action.start.program, action.start.in_detail, order);
    if ("load" in action) return this.load(action.load, order);
    return this.call(order);
  }

  /** A worker that has been ended has hung or failed, and its frame goes with it. */
  private async freshJavaScript(): Promise<Channel> {
    if (this.javascript?.isEnded) this.removeFrame();
    this.javascript?.end();
    javascriptText ??= await fetchedText(javascriptWorker);
    this.job.signal.throwIfAborted();
    if (framesWork) {
      this.frame ??= new Frame();
      try {
        return await Channel.open(this.frame.launch(javascriptText), this.job, undefined, FRAME_STARTING_MS);
      } catch {
        this.removeFrame();
      }
    }
    const channel = await Channel.open(inThePage(javascriptWorker), this.job);
    framesWork = false;
    return channel;
  }

  private removeFrame(): void {
    this.frame?.remove();
    this.frame = undefined;
  }

  private async compile(compile: Compile, limit: number): Promise<Receipt> {
    const receipt = await askClang({ compile }, limit, this.job, compile.is_batch ? undefined : "compiling");
    if (receipt.made) this.programs.set(compile.program, receipt.made);
    return receipt;
  }

  private async start(number: number, inDetail: boolean, order: Order): Promise<Receipt> {
    const program = this.programs.get(number) as Uint8Array<ArrayBuffer>;
    this.traced = inDetail ? program : undefined;
    if (!isRunning(this.cpp)) {
      this.cpp = await Channel.open(inThePage(cppWorker), this.job);
      this.prepared = undefined;
    }
    if (this.prepared !== program) {
      await this.cpp.ask({ prepare: program } satisfies CppRequest, PREPARING_MS, this.job);
      if (this.cpp.isEnded)
        throw new Refusal("there is no verdict, since this browser could not start the program");
      this.prepared = program;
    }
    this.solution = this.cpp;
    return this.ask(order);
  }

  private async load(load: Load, order: Order): Promise<Receipt> {
    if (load.language.startsWith("python")) {
      if (!isRunning(this.python)) this.python = await freshPython(this.job);
      this.solution = this.python;
      return this.ask(order);
    }
    const stripped = load.language === "typescript" ? await stripTypes(load.source) : load;
    if ("fault" in stripped)
      return { outcome: { reply: "broken" }, printed: stripped.fault, milliseconds: 0 };
    // A script's globals cannot be cleared, but an edit's scope is made anew.
    if (order.steps === null || !isRunning(this.javascript)) this.javascript = await this.freshJavaScript();
    this.solution = this.javascript;
    const neighbours = { ...load.neighbours, files: await asCommonJs(load.neighbours.files) };
    return this.ask({ ...order, action: { load: { ...load, source: stripped.source, neighbours } } });
  }

  private async call(order: Order): Promise<Receipt> {
    const receipt = await this.ask(order);
    const hasCrashed = typeof receipt.outcome === "object" && receipt.outcome.reply === "error";
    if (!this.traced || !hasCrashed) return receipt;
    const request: ClangRequest = { locate: receipt.printed, program: this.traced };
    const { printed } = await askClang(request, LOCATING_MS, this.job);
    return { ...receipt, printed: printed || receipt.printed };
  }

  private async ask(order: Order): Promise<Receipt> {
    // A batch goes on after a copy has taken its worker with it.
    if (!isRunning(this.solution)) return { outcome: "exited", printed: "", milliseconds: 0 };
    const grace = this.solution === this.python ? PYTHON_GRACE_MS : 0;
    return this.solution.ask(order, order.milliseconds + grace, this.job);
  }
}
