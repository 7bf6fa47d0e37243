// Changes to the board, and what is made of it. Each waits for those before it, so it is about the
// board that the visitor means.

import { computed, signal } from "@preact/signals";
import { Engine } from "../engine/client";
import type { Changed, Edit, Notice } from "../engine/types";
import { change, source, type Source } from "../state";
import { recall, remember } from "../storage";
import { commitTyping } from "../views/fields";
import { noticeOf, plainNotice } from "../work";

const WAITING_KEY = "ladders.edits";

/** Apart from the one for the odds, so that an edit never waits for those. */
export const editor = new Engine("deferred");
// Any request starts the worker, so that the first edit is as quick as the rest.
editor.call({ job: "languages" }).catch(() => {});

const said = signal<{ about: Source; notice: Notice; kind: "error" | "note" } | undefined>(undefined);
let queue = Promise.resolve();
/** The edits that the engine has yet to make, which may take a while as it loads. */
const waiting: Edit[] = [];

/** What the last action had to say, for as long as the board stays the same. */
export const message = computed(() => (said.value?.about === source.value ? said.value : undefined));

function enqueue(action: (board: Source) => Promise<void>): Promise<void> {
  queue = queue.then(async () => {
    const about = source.value;
    try {
      await action(about);
    } catch (error) {
      said.value = { about, notice: noticeOf(error), kind: "error" };
    }
  });
  return queue;
}

/** Acts on the board once all that has been typed is in it. */
export function afterEdits(action: (board: Source) => Promise<void>): Promise<void> {
  commitTyping();
  return enqueue(action);
}

export function edit(edit: Edit, onDone?: () => void): void {
  waiting.push(edit);
  rememberWaiting();
  void enqueue(async (board) => {
    try {
      const changed = await editor.about(board, "edit", { edit });
      if (source.value !== board) return;
      adopt(changed);
      onDone?.();
      said.value = changed.remark
        ? { about: source.value, notice: plainNotice(changed.remark), kind: "note" }
        : undefined;
    } finally {
      waiting.shift();
      rememberWaiting();
    }
  });
}

function rememberWaiting(): void {
  const record = waiting.length ? JSON.stringify([JSON.stringify(source.peek()), waiting]) : "";
  remember(WAITING_KEY, record, "sessionStorage");
}

/** Makes the edits that a reload cut off, if this is still the board that they were for. */
function resumeWaiting(): void {
  const [board, edits = []]: [string?, Edit[]?] = JSON.parse(recall(WAITING_KEY, "sessionStorage") || "[]");
  rememberWaiting();
  if (board === JSON.stringify(source.peek())) edits.forEach((each) => edit(each));
}

export function adopt(changed: Changed): void {
  change({ ...changed.source, index: 0 });
}

resumeWaiting();
