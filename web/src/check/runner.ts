// The page's end of a worker that runs the visitor's code. It keeps the time, and ends a run that hangs.

import { startWorker } from "../workers";
import javascriptWorker from "./javascript.worker?worker&url";
import pythonWorker from "./python.worker?worker&url";
import type { FromSolution, Outcome, Task, ToSolution } from "./types";

/** Python cuts its own runs short, so it is ended from outside only if that fails. */
const PYTHON_GRACE_MS = 1000;
const STARTING_MS = 300_000;

export class Unstarted extends Error {}

export class Runner {
  private worker?: Worker;
  private port?: MessagePort;
  private isPython = false;
  private isLoaded = false;
  /** The last source that did not finish loading, perhaps because its own tests hang. */
  private stuckSource?: string;
  private printed = "";
  private settle?: (reply: string) => void;

  constructor(private readonly onStage: (stage: string) => void) {}

  /** Undefined if it was stopped. It throws `Unstarted` if the language cannot be loaded. */
  async run(task: Task): Promise<Outcome | undefined> {
    const isPython = task.program.language === "python";
    // A script's globals cannot be cleared, but Python's module is made anew, and so is an edit's scope.
    const needsNewWorker = task.is_fresh && !isPython && task.steps === null;
    if (isPython !== this.isPython || needsNewWorker) this.end();
    if (!this.worker && !(await this.start(isPython))) return undefined;
    this.printed = "";
    if (task.is_fresh || !this.isLoaded) {
      const loading = await this.load(task);
      this.isLoaded = loading?.reply === "ready";
      if (loading?.reply === "time" && !isPython && this.stuckSource !== task.program.source) {
        this.stuckSource = task.program.source;
        return this.run(task);
      }
      if (!this.isLoaded) return loading && { ...loading, is_loading: true };
      this.printed = "";
    }
    const outcome = await this.ask({ call: task }, task.milliseconds);
    this.isLoaded &&= outcome?.reply.startsWith("answer") || task.steps !== null;
    if (!this.isLoaded && !isPython) this.end();
    return outcome;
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
    const outcome = await this.ask(
      { start: { pyodide: new URL("pyodide/", document.baseURI).href } },
      STARTING_MS,
    );
    if (outcome && outcome.reply !== "started") throw new Unstarted();
    if (this.worker) this.worker.onerror = null;
    return outcome !== undefined;
  }

  private async load(task: Task): Promise<Outcome | undefined> {
    let { source } = task.program;
    if (task.program.language === "typescript") {
      const { stripTypes, syntaxError } = await import("./typescript");
      try {
        source = await stripTypes(source);
      } catch (error) {
        return { reply: "broken", printed: syntaxError(error, source), milliseconds: 0, is_loading: true };
      }
    }
    const load = { ...task, program: { ...task.program, source } };
    return this.ask(
      { load, skipsOwnTests: this.stuckSource === task.program.source },
      task.loading_milliseconds,
    );
  }

  private async ask(message: ToSolution, limit: number): Promise<Outcome | undefined> {
    const began = performance.now();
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
    return {
      reply: reply === "hung" ? "time" : reply,
      printed: this.printed.trim(),
      milliseconds,
      is_loading: false,
    };
  }

  private end(): void {
    this.worker?.terminate();
    this.port?.close();
    this.worker = this.port = undefined;
    this.isLoaded = false;
  }
}
