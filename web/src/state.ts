// What every tab shares, and its life in the history and the browser's storage. Views only read it.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { fromFragment, OPENING, toFragment } from "./link";
import { recall, remember } from "./storage";
import type { Tab } from "./tabs";

/** All that settles which board is meant. */
export interface Source {
  /** A text that is too long to edit is a blob. */
  text: string | Blob;
  /** What the fields say, which overrides the text. They go when it is replaced. */
  settings: Record<string, string>;
  /** Which board of a batch, from 0. */
  index: number;
}

/** The history of an open page may hold one that an earlier release wrote. */
export interface State extends Source {
  tab: Tab;
  players: string;
  /** The fields of the link that was just opened which mean nothing here. */
  unusedFields?: string[];
}

const STORAGE_KEY = "ladders.link";

const current = signal(restored());
let isTyping = false;
let lastSource: Source | undefined;

export const state: ReadonlySignal<State> = current;
export const tab = computed(() => state.value.tab);
export const players = computed(() => state.value.players);

/** It stays the same object until the board changes, so a result can say which board it is about. */
export const source = computed(() => {
  const { text, settings, index } = state.value;
  const isSame = lastSource?.text === text && lastSource.index === index;
  if (!lastSource || !isSame || JSON.stringify(lastSource.settings) !== JSON.stringify(settings)) {
    lastSource = { text, settings, index };
  }
  return lastSource;
});

/** Each change is a step in the history, but for a run of typing, which is one step. */
export function change(patch: Partial<State>, how: "step" | "typing" = "step"): void {
  const next = { ...state.peek(), unusedFields: [], ...patch };
  const saved = toFragment(next);
  if (saved) remember(STORAGE_KEY, saved);
  record(isTyping && how === "typing" ? "replaceState" : "pushState", next, `#tab=${next.tab}`);
  isTyping = how === "typing";
  current.value = next;
}

/** Puts another board in the place of this one. */
export function openBoard(text: Source["text"], patch: Partial<State> = {}): void {
  change({ text, settings: {}, index: 0, ...patch });
}

/** An empty value drops the setting. */
export function changeSetting(name: string, value: string): void {
  const entries = Object.entries({ ...state.peek().settings, [name]: value.trim() });
  change({ settings: Object.fromEntries(entries.filter(([, each]) => each)) });
}

export function showAddress(hash: string): void {
  if (hash !== location.hash) record("replaceState", state.peek(), hash);
}

function restored(): State {
  if (history.state) return history.state as State;
  const lastVisit = fromFragment(recall(STORAGE_KEY) ?? "", OPENING);
  return location.hash ? fromFragment(location.hash, lastVisit) : lastVisit;
}

function record(method: "pushState" | "replaceState", entry: State, hash?: string): void {
  try {
    history[method](entry, "", hash);
  } catch {
    // Safari allows only so many changes a minute. The next one that it allows catches up.
  }
}

record("replaceState", state.peek());
addEventListener("popstate", () => {
  const next = (history.state as State | null) ?? fromFragment(location.hash, state.peek());
  record("replaceState", next);
  isTyping = false;
  current.value = next;
});
