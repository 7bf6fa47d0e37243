// The page's end of one worker of a check. It keeps the time, and ends a run that hangs.

import { type Job, LoadFailure, unlessCancelled } from "../../work";
import { startWorker } from "../../workers";
import type { Receipt } from "../types";
import type { Answer, FromWorker, ToWorker } from "./serve";
import type { ToolFiles } from "./tool-files";

const STARTING_MS = 300_000;

/** Starts a worker with this port, and gives what ends it. */
export type Launch = (port: MessagePort, onError: () => void) => () => void;

/** What the worker `inherits` does not go through the port, where WebKit passes no compiled module. */
export function inThePage(address: string, type: WorkerType = "classic", inherits?: unknown): Launch {
  return (port, onError) => {
    const worker = startWorker(address, type);
    worker.onerror = onError;
    worker.postMessage(inherits, [port]);
    return () => worker.terminate();
  };
}

export class Channel {
  isEnded = false;
  private hasStarted = false;
  private printed = "";
  private settle: (answer: Answer) => void = () => {};
  private readonly port: MessagePort;
  private readonly endWorker: () => void;

  private constructor(launch: Launch) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("print" in data) this.printed += data.print;
      else this.settle(data);
    };
    // Later errors are those of the visitor's code.
    this.endWorker = launch(
      port2,
      () => this.hasStarted || this.settle({ outcome: "exited", isSpent: true }),
    );
  }

  static async open(launch: Launch, job: Job, tool?: ToolFiles, limit = STARTING_MS): Promise<Channel> {
    job.signal.throwIfAborted();
    const channel = new Channel(launch);
    await channel.send({ setUp: tool }, limit, job);
    if (channel.isEnded)
      throw new LoadFailure("the language could not be loaded; check the connection, and try again");
    channel.hasStarted = true;
    return channel;
  }

  ask(request: unknown, limit: number, job: Job): Promise<Receipt & Answer> {
    return this.send({ request } as ToWorker<unknown>, limit, job);
  }

  end(): void {
    this.isEnded = true;
    this.endWorker();
    this.port.close();
  }

  private async send(message: ToWorker<unknown>, limit: number, job: Job): Promise<Receipt & Answer> {
    const began = performance.now();
    const answered = new Promise<Answer>((resolve) => (this.settle = resolve));
    const timer = setTimeout(() => this.settle({ outcome: "hung", isSpent: true }), limit);
    this.printed = "";
    this.port.postMessage(message);
    try {
      const answer = await unlessCancelled(answered, job);
      if (answer.isSpent) this.end();
      return { ...answer, printed: this.printed.trim(), milliseconds: performance.now() - began };
    } catch (cancellation) {
      this.end();
      throw cancellation;
    } finally {
      clearTimeout(timer);
    }
  }
}
