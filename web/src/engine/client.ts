// The page's end of an engine in a worker. It answers one request at a time, and the newest wins.

import solver from "../../generated/solver_bg.wasm?url";
import studio from "../../generated/studio_bg.wasm?url";
import { state } from "../state";
import { startWorker } from "../workers";
import type { FromEngine, Jobs, Notice, Part, Reply, ToEngine } from "./types";
import workerAddress from "./worker?worker&url";

/** An outdated request may run on for this long, since a new worker costs time too. */
const PATIENCE_MS = 150;

const compiled: Partial<Record<Part, Promise<WebAssembly.Module>>> = {};

/** Not `compileStreaming`, which needs a host that knows the type of a .wasm file. */
function engineModule(part: Part): Promise<WebAssembly.Module> {
  return (compiled[part] ??= fetch({ solver, studio }[part])
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes)));
}

export function plainNotice(text: string): Notice {
  return { text, line: null, column: null, controls: [] };
}

interface Call {
  message: Pick<ToEngine, "request" | "text">;
  /** With undefined if the call was stopped, or a newer one took its place. */
  settle: (reply: Reply<unknown> | undefined) => void;
}

export class Engine {
  onProgress: (stage: string) => void = () => {};
  private worker?: Worker;
  private loaded?: string | Blob;
  private running?: Call;
  private waiting?: Call;
  private impatience?: number;

  constructor(private readonly part: Part) {}

  /** A request about the board that the page now has. */
  aboutBoard<Job extends keyof Jobs>(job: Job, fields: Jobs[Job]["fields"]) {
    const source = { settings: state.settings, index: state.index };
    return this.call<Jobs[Job]["reply"]>({ job, source, ...fields }, state.text);
  }

  call<T>(request: object, text?: string | Blob): Promise<Reply<T> | undefined> {
    return new Promise((resolve) => {
      this.waiting?.settle(undefined);
      this.waiting = { message: { request, text }, settle: resolve as Call["settle"] };
      if (!this.running) return void this.sendWaiting();
      this.running.settle(undefined);
      this.impatience ??= window.setTimeout(() => this.finish(undefined, true), PATIENCE_MS);
    });
  }

  stop(): void {
    this.waiting?.settle(undefined);
    this.waiting = undefined;
    if (this.running) this.finish(undefined, true);
  }

  private async sendWaiting(): Promise<void> {
    const call = (this.running = this.waiting);
    this.waiting = undefined;
    if (!call) return;
    const module = await engineModule(this.part).catch(() => (compiled[this.part] = undefined));
    if (this.running !== call) return;
    if (!module) return this.fail("the engine could not be loaded; check the connection, and try again");
    const { request, text } = call.message;
    this.worker ??= this.start();
    this.worker.postMessage({
      part: this.part,
      module,
      request,
      text: text === this.loaded ? undefined : text,
    } satisfies ToEngine);
    this.loaded = text ?? this.loaded;
  }

  private start(): Worker {
    const worker = startWorker(workerAddress);
    worker.onerror = () => this.fail("the engine could not be started; check the connection, and try again");
    worker.onmessage = ({ data }: MessageEvent<FromEngine>) => {
      if ("stage" in data) this.onProgress(data.stage);
      else if ("reply" in data) this.finish(data.reply, false);
      else
        this.fail(
          `the engine gave up, most likely for lack of memory; the \`ladders\` command has more (${data.failure})`,
        );
    };
    return worker;
  }

  private fail(text: string): void {
    this.finish({ Err: plainNotice(text) }, true);
  }

  private finish(reply: Reply<unknown> | undefined, endsWorker: boolean): void {
    clearTimeout(this.impatience);
    this.impatience = undefined;
    if (endsWorker) {
      this.worker?.terminate();
      this.worker = this.loaded = undefined;
    }
    this.running?.settle(reply);
    void this.sendWaiting();
  }
}
