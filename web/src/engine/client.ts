// The page's end of an engine in a worker. It answers requests in order.

import solver from "../../generated/solver_bg.wasm?url";
import deferred from "../../generated/deferred_bg.wasm?url";
import type { Source } from "../state";
import { type Job, LoadFailure, Refusal, unlessCancelled } from "../work";
import { startWorker } from "../workers";
import type { FromEngine, Jobs, Part, Reply, ToEngine } from "./protocol";
import workerAddress from "./worker?worker&url";

/** A cancelled request may run on for this long, since a new worker costs time too. */
const PATIENCE_MS = 150;
const UNLOADED = "the engine could not be loaded; check the connection, and try again";
const ENDLESS: Job = { signal: new AbortController().signal, report() {} };

const compiled: Partial<Record<Part, Promise<WebAssembly.Module>>> = {};

/** Not `compileStreaming`, which needs a host that knows the type of a .wasm file. */
function engineModule(part: Part): Promise<WebAssembly.Module> {
  return (compiled[part] ??= fetch({ solver, deferred }[part])
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch(() => {
      compiled[part] = undefined;
      throw new LoadFailure(UNLOADED);
    }));
}

export function unwrapped<T>(reply: Reply<T>): T {
  if ("Err" in reply) throw new Refusal(reply.Err);
  return reply.Ok;
}

export class Engine {
  private worker?: Worker;
  private loaded?: Source["text"];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly part: Part) {}

  /** A request about a board. */
  about<Name extends keyof Jobs>(board: Source, name: Name, fields: Jobs[Name]["fields"], job = ENDLESS) {
    const { text, ...source } = board;
    return this.call<Jobs[Name]["reply"]>({ job: name, source, ...fields }, job, text);
  }

  /** It throws a `Refusal` if the engine does refuse. */
  call<T>(request: object, job = ENDLESS, text?: Source["text"]): Promise<T> {
    const reply = this.queue.then(() => this.send(request, job, text));
    this.queue = reply.catch(() => {});
    return unlessCancelled(reply as Promise<Reply<T>>, job).then(unwrapped);
  }

  private async send(request: object, job: Job, text?: Source["text"]): Promise<Reply<unknown>> {
    const module = await engineModule(this.part);
    job.signal.throwIfAborted();
    const worker = (this.worker ??= startWorker(workerAddress));
    const newText = text === this.loaded ? undefined : text;
    worker.postMessage({ part: this.part, module, request, text: newText } satisfies ToEngine);
    this.loaded = text ?? this.loaded;
    try {
      return await replyOf(worker, job);
    } catch (error) {
      worker.terminate();
      this.worker = this.loaded = undefined;
      throw error;
    }
  }
}

/** If it fails, the worker is of no more use. */
function replyOf(worker: Worker, { signal, report }: Job): Promise<Reply<unknown>> {
  let giveUp: () => void;
  return new Promise<Reply<unknown>>((resolve, reject) => {
    giveUp = () => setTimeout(() => reject(signal.reason), PATIENCE_MS);
    signal.addEventListener("abort", giveUp);
    worker.onerror = () => reject(new LoadFailure(UNLOADED));
    worker.onmessage = ({ data }: MessageEvent<FromEngine>) => {
      const cause = "most likely for lack of memory; the `ladders` command has more";
      if ("stage" in data) report(data.stage);
      else if ("reply" in data) resolve(data.reply);
      else reject(new Refusal(`the engine gave up, ${cause} (${data.failure})`));
    };
  }).finally(() => signal.removeEventListener("abort", giveUp));
}
