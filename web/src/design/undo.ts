// Undo and redo for every change of the board, its rules or its list that is seen in the Design tab.

import { batch, computed, effect, signal, type Signal } from "@preact/signals";
import { change, source, type Source, tab } from "../state";
import { amend, type Draft, draft } from "./draft";
import { afterEdits, ordering } from "./editing";

interface Version {
  source: Source;
  draft: Draft;
}

export const past = signal<Version[]>([]);
export const future = signal<Version[]>([]);
const current = computed((): Version => ({ source: source.value, draft: draft.value }));
let present = current.peek();

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

function travel(from: Signal<Version[]>, to: Signal<Version[]>): void {
  ordering.clear();
  void afterEdits(async () => {
    const version = from.value.at(-1);
    if (!version) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, present];
      amend({ ...version.draft, isTyping: false }, () => change(version.source));
      present = current.value;
    });
  });
}

function isSameTyping(before: Version, after: Version): boolean {
  const rules = ({ source }: Version) => JSON.stringify(source.settings);
  return before.draft.isTyping && after.draft.isTyping && rules(before) === rules(after);
}

effect(() => {
  if (tab.value !== "design" || current.value === present) return;
  if (!isSameTyping(present, current.value)) past.value = [...past.peek(), present];
  future.value = [];
  present = current.value;
});

addEventListener("keydown", (event) => {
  // A text field has an undo of its own.
  const isTyping = (event.target as Element).matches?.("textarea, input:not([type=checkbox])");
  if (tab.value !== "design" || isTyping || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  if (key === "z" && !event.shiftKey) undo();
  else if (key === "z" || key === "y") redo();
  else return;
  event.preventDefault();
});
