// Sending a visitor to one part of the lesson, from any tab.

import { signal } from "@preact/signals";
import { change, tab } from "../state";

/** The part that is still to be brought into sight. */
export const wantedPart = signal<string | undefined>(undefined);

export function openPart(name: string): void {
  wantedPart.value = name;
  if (tab.value !== "learn") change({ tab: "learn" });
}
