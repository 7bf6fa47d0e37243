// The game that is under way: its players and its rolls. The engine makes all the rest of those.

import { computed, signal } from "@preact/signals";
import { Engine } from "../engine/client";
import { players, source } from "../state";
import { stored } from "../storage";
import type { Roll, Saved } from "./types";

export const MOST_PLAYERS = 6;

export const engine = new Engine("deferred");
const record = stored("ladders.play");
/** The rolls of the game that New game ended, which Undo brings back. */
export const abandoned = signal<Saved | undefined>(undefined);
let queue = Promise.resolve();

/** With the names as they were typed. */
export const game = computed((): Saved => {
  if (record.value) return JSON.parse(record.value) as Saved;
  const count = Math.min(Math.max(Number(players.value) || 0, 2), MOST_PLAYERS);
  return { board: "", names: Array<string>(count).fill(""), rolls: [] };
});

export const names = computed(() => game.value.names.map((name, at) => name.trim() || `Player ${at + 1}`));

function save(patch: Partial<Saved>): void {
  record.value = JSON.stringify({ ...game.value, ...patch });
}

/** Each action waits for those before it, so that quick taps are taken in order. */
function enqueue(action: () => void | Promise<void>): void {
  // The view asks about the same game, and shows any fault.
  queue = queue.then(action).catch(() => {});
}

export function roll(next: Roll): void {
  enqueue(async () => {
    const fields = { saved: game.value, next, chances: false };
    const { board, rolls } = await engine.about(source.value, "play", fields);
    abandoned.value = undefined;
    save({ board, rolls });
  });
}

export function undo(): void {
  enqueue(() => {
    const { board, rolls } = abandoned.value ?? { ...game.value, rolls: game.value.rolls.slice(0, -1) };
    save({ board, rolls });
    abandoned.value = undefined;
  });
}

export function beginAnew(): void {
  enqueue(() => {
    abandoned.value ??= game.value;
    save({ rolls: [] });
  });
}

export function rename(at: number, name: string): void {
  save({ names: game.value.names.map((old, place) => (place === at ? name : old)) });
}

/** Rolls belong to their seats, so another number of players is another game. */
export function seat(count: number): void {
  abandoned.value = undefined;
  save({ names: Array.from({ length: count }, (_, at) => game.value.names[at] ?? ""), rolls: [] });
}

// Another browser tab may have played on.
addEventListener("storage", ({ key, newValue }) => key === "ladders.play" && (record.value = newValue ?? ""));
