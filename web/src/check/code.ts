// The visitor's code, and its life in the browser's storage. Code that anything takes the place of is
// set aside, and not lost.

import { type ReadonlySignal, signal } from "@preact/signals";
import { recall, remember, stored } from "../storage";
import sample from "./sample.py?raw";

const CODE_KEY = "ladders.code";
const EARLIER_KEY = "ladders.earlier";
const MOST_EARLIER = 20;
/** A fifth of what browsers store for a site. */
const MOST_CHARACTERS = 1_000_000;

export interface Version {
  text: string;
  time: number;
}

const text = signal(recall(CODE_KEY, "sessionStorage") ?? recall(CODE_KEY) ?? "");
const versions = signal(recallEarlier());
remember(CODE_KEY, text.value, "sessionStorage");

export const code: ReadonlySignal<string> = text;
/** The latest first. */
export const earlier: ReadonlySignal<Version[]> = versions;
/** The one that the visitor chose for this code, or nothing. It goes with the code, and stays in this browser tab. */
export const language = stored("ladders.language", "sessionStorage");

export function editCode(edited: string): void {
  // Another browser tab may have saved its own since.
  const saved = recall(CODE_KEY);
  if (saved !== null && saved !== text.value) setAside(saved);
  text.value = edited;
  if (!edited.trim()) language.value = "";
  remember(CODE_KEY, edited);
  remember(CODE_KEY, edited, "sessionStorage");
}

/** For code that takes the place of all that was there, and whose language may be another. */
export function openCode(other: string): void {
  const before = text.value;
  editCode(other);
  if (before === other) return;
  language.value = "";
  setAside(before);
}

export function openSample(): void {
  openCode(sample);
}

export function isSample(text: string): boolean {
  return text === sample;
}

function setAside(old: string): void {
  if (!old.trim() || isSample(old)) return;
  const all = [
    { text: old, time: Date.now() },
    ...recallEarlier(versions.value).filter(({ text }) => text !== old),
  ];
  let characters = 0;
  const fits = ({ text }: Version, at: number) =>
    at < MOST_EARLIER && (characters += text.length) <= MOST_CHARACTERS;
  versions.value = all.filter(fits);
  remember(EARLIER_KEY, JSON.stringify(versions.value));
}

function recallEarlier(otherwise: Version[] = []): Version[] {
  const saved = recall(EARLIER_KEY);
  return saved ? JSON.parse(saved) : otherwise;
}

addEventListener("storage", ({ key }) => {
  if (key === EARLIER_KEY) versions.value = recallEarlier();
});
