// The page's end of a worker that runs the visitor's code. It keeps the time, and ends a run that hangs.

import { startWorker } from "../workers";
import javascriptWorker from "./javascript.worker?worker&url";
import pythonWorker from "./python.worker?worker&url";
import type { FromSolution, Order, Receipt, ToSolution } from "./types";

/** Python cuts its own runs short, so it is ended from outside only if that fails. */
const PYTHON_GRACE_MS = 1000;
const STARTING_MS = 300_000;

export class Unstarted extends Error {}

export class Runner {
  private worker?: Worker;
  private port?: MessagePort;
  private isPython = false;
  private printed = "";
  private settle?: (reply: string) => void;

  constructor(private readonly onStage: (stage: string) => void) {}

  /** Undefined if it was stopped. It throws `Unstarted` if the language cannot be loaded. */
  async run(order: Order): Promise<Receipt | undefined> {
    if ("call" in order.action) return this.ask(order, order.milliseconds);
    const load = { ...order.action.load };
    const isPython = load.language.startsWith("python");
    // A script's globals cannot be cleared, but Python's module is made anew, and so is an edit's scope.
    if (isPython !== this.isPython || (!isPython && order.steps === null)) this.end();
    if (load.language === "typescript") {
      const { stripTypes, syntaxError } = await import("./typescript");
      try {
        load.source = await stripTypes(load.source);
      } catch (error) {
        return { reply: "broken", printed: syntaxError(error, load.source), milliseconds: 0 };
      }
    }
    if (!this.worker && !(await this.start(isPython))) return undefined;
    return this.ask({ ...order, action: { load } }, order.milliseconds);
  }

  stop(): void {
    if (this.settle) this.end();
    this.settle?.("stopped");
  }

  private async start(isPython: boolean): Promise<boolean> {
    if (isPython) this.onStage("loading Python, which is about 6 MB the first time");
    const { port1, port2 } = new MessageChannel();
    this.isPython = isPython;
    this.worker = isPython ? startWorker(pythonWorker, "module") : startWorker(javascriptWorker);
    this.worker.onerror = () => this.settle?.("failed");
    this.worker.postMessage(null, [port2]);
    this.port = port1;
    port1.onmessage = ({ data }: MessageEvent<FromSolution>) => {
      if ("print" in data) this.printed += data.print;
      else this.settle?.(data.reply);
    };
    const start = { pyodide: new URL("pyodide/", document.baseURI).href };
    const receipt = await this.ask({ start }, STARTING_MS);
    if (receipt && receipt.reply !== "started") throw new Unstarted();
    if (this.worker) this.worker.onerror = null;
    return receipt !== undefined;
  }

  private async ask(message: ToSolution, limit: number): Promise<Receipt | undefined> {
    const began = performance.now();
    this.printed = "";
    const reply = await new Promise<string>((resolve) => {
      const timer = setTimeout(() => this.settle?.("hung"), limit + (this.isPython ? PYTHON_GRACE_MS : 0));
      this.settle = (reply) => {
        clearTimeout(timer);
        this.settle = undefined;
        resolve(reply);
      };
      this.port?.postMessage(message);
    });
    if (reply === "stopped") return undefined;
    if (reply === "hung" || reply === "failed") this.end();
    const milliseconds = performance.now() - began;
    return { reply: reply === "hung" ? null : reply, printed: this.printed.trim(), milliseconds };
  }

  private end(): void {
    this.worker?.terminate();
    this.port?.close();
    this.worker = this.port = undefined;
  }
}
