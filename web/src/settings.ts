// The fields for a board's form, size and rules. They show what is in force, and override the text.

import { element, find, setAvailable } from "./dom";
import type { Heading } from "./engine/types";
import { change, onChange, state, withSetting } from "./state";

type Field = HTMLInputElement | HTMLSelectElement;

const rules = find("#rules");
const fields = [...document.querySelectorAll<Field>("#reading [name], #rules [name]")];

export function setUpSettings(): void {
  for (const field of fields) {
    field.addEventListener("change", () => change({ settings: withSetting(field.name, field.value) }));
  }
  find("#reset-settings").onclick = () => change({ settings: {} });
  find("#clear-overrides").onclick = () => {
    change({ settings: {} });
    find("#solve-settings summary").focus();
  };
  onChange(showOverrides);
  showOverrides();
}

function showOverrides(): void {
  const slot = document.querySelector(`#${state.tab} [data-slot="rules"]`);
  if (slot && rules.parentElement !== slot) slot.append(rules);
  const count = Object.keys(state.settings).length;
  find("#settings-count").textContent = count > 0 ? `${count} set` : "";
  setAvailable(find("#reset-settings"), count > 0);
  // They outlive the text that they were set for, so they stay in view.
  const listed = Object.entries(state.settings).map(([name, value]) => `${name} ${value}`);
  find("#overrides-text").textContent = `Your settings apply to this text: ${listed.join("; ")}.`;
  find("#overrides").hidden = count === 0;
  offerFormats([state.settings.format ?? ""]);
  for (const field of fields) {
    // A list of choices goes on showing the one in force.
    if (field instanceof HTMLInputElement || field.name === "format" || field.name in state.settings) {
      field.value = state.settings[field.name] ?? "";
    }
  }
}

export function showInForce({ settings }: Heading): void {
  for (const field of fields.filter(({ name }) => name in settings)) {
    if (field instanceof HTMLInputElement) field.placeholder = settings[field.name];
    else field.value = settings[field.name];
  }
}

export function offerFormats(names: string[]): void {
  const select = find<HTMLSelectElement>('[name="format"]');
  const offered = [...select.options].map((option) => option.value);
  const added = names.filter((name) => !offered.includes(name));
  select.append(...added.map((value) => element("option", { value }, value)));
}
