// Grading a class: the engine gets the download, and each student's orders go to workers of their own.

import { effect, signal } from "@preact/signals";
import { Engine } from "../../engine/client";
import { type Job, unlessCancelled, Work } from "../../work";
import { Runner } from "../run/runner";
import type { ClassReply, ClassRow, ClassStep } from "../types";
import { type Download, toBase64 } from "./files";

/** A large file goes to the engine in pieces, since a browser's strings cannot hold it. */
const BYTES_AT_ONCE = 6 << 20;

type Replied<Key> = Key extends string ? Extract<ClassReply, Record<Key, unknown>> : never;
export type Conclusion = Replied<"conclusion">["conclusion"];

const engine = new Engine("deferred");

export const isOpen = signal(false);
/** The course's own name for the function, or nothing. */
export const functionName = signal("");
export const seeksEdits = signal(false);
export const roster = signal<Replied<"roster">["roster"] | undefined>(undefined);
/** Of the students who have been graded so far. */
export const rows = signal<ClassRow[]>([]);
/** The one whose report is open. */
export const chosen = signal<ClassRow | undefined>(undefined);
export const grading = new Work<Conclusion>();
export const hasDownload = signal(false);
/** Whether any file of these marks has been saved. */
export const isSaved = signal(false);

// Students' marks are not stored in the browser, so it asks before it loses them.
effect(() => {
  if (rows.value.length === 0 || isSaved.value) return;
  const warn = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", warn);
  return () => removeEventListener("beforeunload", warn);
});

export function ask<Key extends string>(step: ClassStep, job: Job): Promise<Replied<Key>> {
  return engine.call({ job: "class", ...step }, job);
}

export function gradeClass(download: Download | Promise<Download>): void {
  isOpen.value = hasDownload.value = true;
  // Its last marks must not be saved for this class's.
  grading.clear();
  grading.start("reading the class", async (job) => {
    [roster.value, rows.value, chosen.value, isSaved.value] = [undefined, [], undefined, false];
    const { count } = (roster.value = await open(await unlessCancelled(Promise.resolve(download), job), job));
    for (let place = 1; place <= count; place++) {
      const row = await gradeNext(`student ${place} of ${count}`, job);
      rows.value = [...rows.value, row];
    }
    return (await ask<"conclusion">({ step: "conclude" }, job)).conclusion;
  });
}

export function gradeAgain(): void {
  const { again } = grading;
  grading.clear();
  again();
}

async function open({ name, files }: Download, job: Job) {
  const list = files.map(({ path, file }): [string, number] => [path, file.size]);
  const { needed } = await ask<"needed">({ step: "list", files: list }, job);
  for (const place of needed) {
    const { path, file } = files[place];
    for (let start = 0; start < file.size; start += BYTES_AT_ONCE) {
      const bytes = await toBase64(file.slice(start, start + BYTES_AT_ONCE), path);
      await ask({ step: "add", file: place, bytes }, job);
    }
  }
  const step: ClassStep = { step: "open", name, function: functionName.value, fix: seeksEdits.value };
  return (await ask<"roster">(step, job)).roster;
}

async function gradeNext(who: string, job: Job): Promise<ClassRow> {
  const report = (stage: string) => job.report(`${who}: ${stage}`);
  const runner = new Runner({ ...job, report });
  try {
    let next = await ask<"order" | "row">({ step: "grade" }, job);
    while ("order" in next) {
      report(next.order.stage);
      next = await ask<"order" | "row">({ step: "tell", receipt: await runner.run(next.order) }, job);
    }
    return next.row;
  } finally {
    runner.finish();
  }
}
