// Sending a visitor to one part of the lesson, from any tab.

import { signal } from "@preact/signals";
import { change, tab } from "../state";
import { stored } from "../storage";

export const lessonLanguage = stored("ladders.lesson-language");

/** The part that is still to be brought into sight. */
export const wantedPart = signal<string | undefined>(undefined);

export function openPart(name: string, language = lessonLanguage.value): void {
  lessonLanguage.value = language;
  wantedPart.value = name;
  if (tab.value !== "learn") change({ tab: "learn" });
}
