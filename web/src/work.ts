// Work that takes time, as state that a view can follow. A new run cancels the last as a whole:
// nothing that the old one does from then on is seen.

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Notice } from "./engine/types";

/** Work that is over sooner leaves the last result up meanwhile, so that the page does not flicker. */
const QUIET_MS = 250;

/** A check has thousands of stages, and to draw each would take longer than to run it. */
const MS_BETWEEN_STAGES = 100;

/** What a run hands to all that it waits for. */
export interface Job {
  signal: AbortSignal;
  report: (stage: string) => void;
}

type Task<T> = (job: Job) => Promise<T>;

/** A fault that the visitor is to be told of. */
export class Refusal extends Error {
  readonly notice: Notice;

  constructor(fault: Notice | string) {
    super(typeof fault === "string" ? fault : fault.text);
    this.notice = typeof fault === "string" ? plainNotice(fault) : fault;
  }
}

/** A part of the page did not arrive, so the same work may well succeed later. */
export class LoadFailure extends Refusal {}

/** A browser does not fetch a module again once that has failed, so trying again takes a reload. */
export class ImportFailure extends LoadFailure {}

/** The work whose last run ended in such a failure. */
const unloaded = new Map<Work<unknown>, LoadFailure>();

export function canRetry({ text }: Notice): boolean {
  return [...unloaded.values()].some(({ notice }) => notice.text === text);
}

/** One failed load stops all the work that needs it, so all of that is run again. */
export function retryLoads(): void {
  if ([...unloaded.values()].some((failure) => failure instanceof ImportFailure)) location.reload();
  else for (const work of [...unloaded.keys()]) work.again();
}

export function plainNotice(text: string): Notice {
  return { text, line: null, column: null, controls: [] };
}

export function noticeOf(error: unknown): Notice {
  if (error instanceof Refusal) return error.notice;
  reportError(error);
  return plainNotice(`the page has gone wrong; reload it, and try again (${String(error)})`);
}

export class Work<T> {
  private readonly status = signal<{ value?: T; fault?: Notice; isSlow?: true; isStopped?: true }>({});
  /** What the run is doing. */
  readonly stage = signal("");
  private controller?: AbortController;
  private quiet?: number;
  /** Makes the last run anew. */
  again = () => {};

  get value(): T | undefined {
    return this.status.value.value;
  }

  get fault(): Notice | undefined {
    return this.status.value.fault;
  }

  get isSlow(): boolean {
    return this.status.value.isSlow ?? false;
  }

  get isStopped(): boolean {
    return this.status.value.isStopped ?? false;
  }

  start(stage: string, task: Task<T>): void {
    this.controller?.abort();
    const { signal } = (this.controller = new AbortController());
    this.again = () => this.start(stage, task);
    unloaded.delete(this);
    this.stage.value = stage;
    this.quiet ??= window.setTimeout(() => (this.status.value = { isSlow: true }), QUIET_MS);
    let latest: string | undefined;
    const show = () => {
      if (!signal.aborted) this.stage.value = latest ?? stage;
      latest = undefined;
    };
    const report = (next: string) => {
      if (latest === undefined) setTimeout(show, MS_BETWEEN_STAGES);
      latest = next;
    };
    task({ signal, report }).then(
      (value) => signal.aborted || this.settle({ value }),
      (error) => signal.aborted || this.settle({ fault: noticeOf(error) }, error),
    );
  }

  stop(): void {
    this.controller?.abort();
    this.settle({ isStopped: true });
  }

  /** Cancels any run, and forgets the result. */
  clear(): void {
    this.controller?.abort();
    this.settle({});
  }

  private settle(status: typeof this.status.value, error?: unknown): void {
    if (error instanceof LoadFailure) unloaded.set(this, error);
    else unloaded.delete(this);
    clearTimeout(this.quiet);
    this.quiet = undefined;
    this.status.value = status;
  }
}

/** Work that is done anew when an input changes, and ends with its view. With no task there is none. */
export function useWork<T>(stage: string, task: Task<T> | undefined, inputs: unknown[]): Work<T> {
  const work = useMemo(() => new Work<T>(), []);
  useLayoutEffect(() => (task ? work.start(stage, task) : work.clear()), inputs);
  useLayoutEffect(() => () => work.clear(), []);
  return work;
}

/** Keeps the last result up until the next has come, so that the keyboard keeps its place in it. */
export function useLatest<T>(value: T | undefined, isComing: boolean): T | undefined {
  const latest = useRef(value);
  if (value || !isComing) latest.current = value;
  return latest.current;
}

/** Settles as the promise does, unless the job is cancelled first. */
export function unlessCancelled<T>(promise: Promise<T>, { signal }: Job): Promise<T> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const cancel = () => reject(signal.reason);
    signal.addEventListener("abort", cancel);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", cancel));
  });
}
