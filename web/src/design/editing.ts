// Changes to the board, and what is made of it. Each waits for those before it, so it is about the
// board that the visitor means.

import { computed, signal } from "@preact/signals";
import { Engine } from "../engine/client";
import type { Changed, Edit, Notice } from "../engine/types";
import { change, source, type Source } from "../state";
import { commitTyping } from "../views/fields";
import { noticeOf, plainNotice } from "../work";

/** Apart from the one for the odds, so that an edit never waits for those. */
export const editor = new Engine("studio");
// Any request starts the worker, so that the first edit is as quick as the rest.
editor.call({ job: "languages" }).catch(() => {});

const said = signal<{ about: Source; notice: Notice; kind: "error" | "note" } | undefined>(undefined);
let queue = Promise.resolve();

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
  void enqueue(async (board) => {
    const changed = await editor.about(board, "edit", { edit });
    if (source.value !== board) return;
    adopt(changed);
    onDone?.();
    said.value = changed.remark
      ? { about: source.value, notice: plainNotice(changed.remark), kind: "note" }
      : undefined;
  });
}

export function adopt(changed: Changed): void {
  change({ ...changed.source, index: 0 });
}
