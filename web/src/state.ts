// The board that every tab shares, and its life in the address, the history and the browser's storage.

import { WORKED_EXAMPLE } from "./examples";

const TABS = ["solve", "check", "design"] as const;
export type Tab = (typeof TABS)[number];

export interface State {
  tab: Tab;
  /** A text that is too long to edit is a blob. */
  text: string | Blob;
  /** What the fields say, which overrides the text. */
  settings: Record<string, string>;
  /** Which board of a batch, from 0. */
  index: number;
  players: string;
}

/** Mail and chat programs cut longer links. */
export const LONGEST_LINK = 32_000;
const STORAGE_KEY = "ladders.link";
const OPENING: State = { tab: "solve", text: WORKED_EXAMPLE, settings: {}, index: 0, players: "1" };

const listeners: (() => void)[] = [];
let isTyping = false;
export let state = restored();

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

/** Each change is a step in the history, but for a run of typing, which is one step. */
export function change(patch: Partial<State>, how: "step" | "typing" = "step"): void {
  state = { ...state, ...patch };
  record(isTyping && how === "typing" ? "replaceState" : "pushState");
  isTyping = how === "typing";
  listeners.forEach((listener) => listener());
}

/** An empty value drops the setting. */
export function withSetting(name: string, value: string): Record<string, string> {
  const entries = Object.entries({ ...state.settings, [name]: value.trim() });
  return Object.fromEntries(entries.filter(([, each]) => each));
}

/** The part of a link from `#` on, or undefined if the board is too long for one. It never holds code. */
export function fragment(): string | undefined {
  if (typeof state.text !== "string" || state.text.length > LONGEST_LINK) return undefined;
  const fields = new URLSearchParams({ board: state.text, ...state.settings });
  if (state.index > 0) fields.set("number", String(state.index + 1));
  if (state.players !== OPENING.players) fields.set("players", state.players);
  if (state.tab !== OPENING.tab) fields.set("tab", state.tab);
  const hash = `#${fields}`;
  return hash.length <= LONGEST_LINK ? hash : undefined;
}

/** A link with no board keeps the one in `otherwise`. */
function parsed(hash: string, otherwise: State): State {
  const fields = new URLSearchParams(hash.slice(1));
  const tab = TABS.find((each) => each === fields.get("tab")) ?? OPENING.tab;
  const text = fields.get("board");
  if (text === null) return { ...otherwise, tab };
  const isSetting = (name: string) =>
    document.querySelector(`:is(#reading, #rules) [name="${CSS.escape(name)}"]`);
  return {
    tab,
    text,
    settings: Object.fromEntries([...fields].filter(([name, value]) => value && isSetting(name))),
    index: Number(/^[1-9]\d{0,8}$/.exec(fields.get("number") ?? "")?.[0] ?? 1) - 1,
    players: fields.get("players") ?? OPENING.players,
  };
}

function restored(): State {
  if (history.state) return history.state as State;
  const lastVisit = parsed(recall(STORAGE_KEY) ?? "", OPENING);
  return location.hash ? parsed(location.hash, lastVisit) : lastVisit;
}

function record(method: "pushState" | "replaceState"): void {
  const hash = fragment();
  if (hash) remember(STORAGE_KEY, hash);
  try {
    history[method](state, "", hash ?? `#tab=${state.tab}`);
  } catch {
    // Safari allows only so many changes a minute. The next one that it allows catches up.
  }
}

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Storage may be full or switched off, and the page works without it.
  }
}

history.replaceState(state, "");
addEventListener("popstate", () => {
  state = (history.state as State | null) ?? parsed(location.hash, state);
  history.replaceState(state, "");
  isTyping = false;
  listeners.forEach((listener) => listener());
});
