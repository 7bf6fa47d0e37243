// Errors and notes, with their hints as buttons.

import { button, element, sentence } from "./dom";
import type { Control, Notice } from "./engine/types";
import { change, state } from "./state";

export function notice(message: Notice, kind: "error" | "note"): HTMLElement {
  const place = message.line === null ? "" : `Line ${message.line}, column ${message.column}`;
  const controls = message.controls.filter(fieldFor).map((each) => button(each.label, () => follow(each)));
  return element(
    "div",
    { className: `notice ${kind}` },
    place && element("p", { className: "place" }, place),
    ...message.text.split("\n").map((line) => sentence(line)),
    controls.length > 0 && element("div", { className: "row" }, ...controls),
  );
}

function fieldFor({ name }: Control): HTMLInputElement | null {
  const field = `[name="${CSS.escape(name)}"]`;
  return document.querySelector(`#${state.tab} ${field}`) ?? document.querySelector(`#solve ${field}`);
}

function follow(control: Control): void {
  const field = fieldFor(control);
  if (!field) return;
  if (!field.closest(`#${state.tab}`)) change({ tab: "solve" });
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  if (control.value === null) return;
  field.value = control.value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}
