// The pack. The browser's own Print does not wait, so it is made ahead, whenever the board changes.

import { computed, effect, signal, untracked } from "@preact/signals";
import { Engine } from "../engine/client";
import type { Jobs } from "../engine/protocol";
import type { Look, Packed } from "../engine/types";
import { players, source, tab } from "../state";
import { stored } from "../storage";
import { commitTyping } from "../views/fields";
import { Work } from "../work";
import { draft, wordsOf } from "./draft";
import { hasWaitingEdits, listFault } from "./editing";
import { pace } from "./form";

const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

export const paper = stored("ladders.paper");
paper.value ||= LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
export const outline = stored("ladders.outline");
export const groups = stored("ladders.groups", "sessionStorage");
groups.value ||= "1";

export const look = computed((): Look => ({
  paper: paper.value,
  outline: outline.value === "on",
}));
export const packing = new Work<Packed>();
/** Whether Print has been pressed, and waits for the pack. */
export const isAwaited = signal(false);

/** All that is printed, for as long as it holds anything. */
const sheet = document.getElementById("sheet") as HTMLElement;
/** Apart from the editor, so that an edit never waits for a pack. */
const printer = new Engine("deferred");

/** As text, so that it changes only if the pack would. It is empty while there is to be none. */
const request = computed(() => {
  if (tab.value !== "design" || !draft.value.isPlaced) return "";
  const forGroups = { count: groups.value, players: players.value, pace: pace.value };
  const fields: Jobs["pack"]["fields"] = { look: look.value, groups: forGroups, words: wordsOf(draft.value) };
  return JSON.stringify(fields);
});

effect(() => {
  const [board, fields] = [source.value, request.value];
  untracked(() => {
    sheet.replaceChildren();
    isAwaited.value = false;
    packing.clear();
    if (fields)
      packing.start("making the pack", (job) => printer.about(board, "pack", JSON.parse(fields), job));
  });
});

export function printPack({ pages }: Packed): void {
  sheet.innerHTML = pages;
  print();
}

export function whyNotPlaced(): string {
  return `The words are not on the board yet: ${listFault.value?.text ?? "try again in a moment"}.`;
}

// The browser's own Print cannot be refused, so what would be said is printed.
addEventListener("beforeprint", () => {
  if (tab.value !== "design") return;
  commitTyping();
  const pack = hasWaitingEdits() ? undefined : packing.value;
  if (pack && sheet.querySelector(".pack")) return;
  const why = draft.value.isPlaced
    ? (packing.fault?.text ?? "The pack is not ready; try again.")
    : whyNotPlaced();
  const remark = pack ? pack.warning : why;
  sheet.innerHTML = pack?.pages ?? "";
  if (remark) sheet.prepend(Object.assign(document.createElement("p"), { textContent: remark }));
});
