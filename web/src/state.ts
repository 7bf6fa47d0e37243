// What every tab shares, and its life in the history and the browser's storage. Views only read it.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { fromFragment, OPENING, toFragment } from "./link";
import { leavePlace, returnToPlace } from "./scrolling";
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
  /** The example that the lesson is on, in place of the board. It lasts until the next change. */
  lessonExample?: string;
  /** What tells this entry of the history from the others. */
  entry?: string;
}

const STORAGE_KEY = "ladders.link";
/** Room for any text that can be edited, once it is encoded. */
const LONGEST_STORED = 1_000_000;

const current = signal(restored());
let lastChange: "step" | "typing" | "history" = "history";
let lastSource: Source | undefined;

export const howChanged = () => lastChange;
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
  const before = state.peek();
  const goesOn = lastChange === "typing" && how === "typing";
  const entry = goesOn ? before.entry : newEntry();
  const next = { ...before, unusedFields: [], lessonExample: undefined, ...patch, entry };
  leave();
  record(goesOn ? "replaceState" : "pushState", next, `#tab=${next.tab}`);
  if (next.tab !== before.tab) scrollTo({ top: 0 });
  lastChange = how;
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
  return arrivedAt(fromFragment(recall(STORAGE_KEY) ?? "", OPENING), !location.hash);
}

/** The state of the history's present entry. A new entry is made from its address, and `before`. */
function arrivedAt(before: State, staysAsBefore = false): State {
  if (history.state) return { entry: newEntry(), ...(history.state as State) };
  const linked = staysAsBefore ? before : fromFragment(location.hash, before);
  return { ...linked, lessonExample: undefined, entry: newEntry() };
}

function newEntry(): string {
  return Math.random().toString(36).slice(2);
}

function leave(): void {
  leavePlace(state.peek().entry ?? "");
}

function arrive(next: State): void {
  record("replaceState", next);
  lastChange = "history";
  current.value = next;
  returnToPlace(next.entry ?? "");
}

/** The next visit opens on the board that was last on the screen, or on none if that is too long. */
function rememberBoard(): void {
  if (!document.hidden) remember(STORAGE_KEY, toFragment(state.peek(), LONGEST_STORED) ?? "");
}

function record(method: "pushState" | "replaceState", entry: State, hash?: string): void {
  try {
    history[method](entry, "", hash);
  } catch {
    // Safari allows only so many changes a minute. The next one that it allows catches up.
  }
}

arrive(state.peek());
state.subscribe(rememberBoard);
addEventListener("visibilitychange", rememberBoard);
addEventListener("pagehide", leave);
addEventListener("popstate", () => {
  leave();
  arrive(arrivedAt(state.peek()));
});
