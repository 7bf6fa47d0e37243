// What Design knows of a board that its file does not say. It belongs to that board's text, so it
// goes when another board is opened.

import { batch, computed, signal } from "@preact/signals";
import type { Words } from "../engine/types";
import { isExample } from "../examples";
import { source, type Source } from "../state";
import { storedForTab } from "../storage";

export interface Draft extends Words {
  /** What was passed over in reading the list, or is in doubt. It lasts as long as the list. */
  remark: string | null;
  /** Whether the board has just what the box says. */
  isPlaced: boolean;
  /** Whether the box was typed in before it could show the board's words, which are to stay. */
  isAddition: boolean;
  /** Whether the last change was in the box. A run of those is one step to undo. */
  isTyping: boolean;
  /** Whether the next board may have another size. */
  sizeFollows: boolean;
}

const OF_OWN_BOARD: Draft = {
  list: null,
  fill: true,
  remark: null,
  isPlaced: true,
  isAddition: false,
  isTyping: false,
  sizeFollows: false,
};
const OF_EXAMPLE: Draft = { ...OF_OWN_BOARD, sizeFollows: true };

const record = storedForTab("ladders.draft");
const held = signal<{ about: Source["text"]; draft: Draft } | null>(JSON.parse(record.value || "null"));
held.subscribe((now) => (record.value = typeof now?.about === "string" ? JSON.stringify(now) : ""));

export const draft = computed((): Draft => {
  const { text } = source.value;
  if (held.value?.about === text) return held.value.draft;
  return isExample(text) ? OF_EXAMPLE : OF_OWN_BOARD;
});

/** What the engine needs of it. */
export function wordsOf({ fill, list }: Draft): Words {
  return { fill, list };
}

/** `changeBoard` takes effect in the same step, and the draft goes on to the board that it leaves. */
export function amend(patch: Partial<Draft>, changeBoard = () => {}): void {
  const next = { ...draft.peek(), isTyping: false, ...patch };
  batch(() => {
    changeBoard();
    held.value = { about: source.peek().text, draft: next };
  });
}

/** Even if the board that is opened is the one that was there. */
export function startAfresh(open: () => void): void {
  batch(() => {
    open();
    held.value = null;
  });
}
