// Undo and redo for every change of the board or its rules that is seen in the Design tab.

import { batch, effect, signal, type Signal } from "@preact/signals";
import { change, source, type Source, tab } from "../state";
import { afterEdits } from "./editing";

export const past = signal<Source[]>([]);
export const future = signal<Source[]>([]);
let present = source.peek();

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

function travel(from: Signal<Source[]>, to: Signal<Source[]>): void {
  void afterEdits(async () => {
    const version = from.value.at(-1);
    if (!version) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, present];
      change(version);
      present = source.value;
    });
  });
}

effect(() => {
  if (tab.value !== "design" || source.value === present) return;
  past.value = [...past.peek(), present];
  future.value = [];
  present = source.value;
});

addEventListener("keydown", (event) => {
  // A text field has an undo of its own.
  const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
  if (tab.value !== "design" || isTyping || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  if (key === "z" && !event.shiftKey) undo();
  else if (key === "z" || key === "y") redo();
  else return;
  event.preventDefault();
});
