// The games that are under way, one for each board: their seats and rolls. The engine makes all the
// rest of those.

import { computed, signal } from "@preact/signals";
import { Engine } from "../engine/client";
import { change, players, source } from "../state";
import { stored, storedForTab } from "../storage";
import type { Roll, Saved, Table } from "./types";

export const MOST_SEATS = 6;
/** A game on an earlier board is forgotten. */
const MOST_GAMES = 12;
/** A second tap as soon as this after a roll is half of a double tap. */
const DOUBLE_TAP_MS = 700;

export const engine = new Engine("deferred");
const gamesRecord = storedForTab("ladders.games", withGamesOfOtherTabs);
const namesRecord = stored("ladders.names");
/** The game that New game ended, which Undo brings back. */
export const abandoned = signal<Saved | undefined>(undefined);
/** From a tap on the die until the next one can be meant. */
export const isRolling = signal(false);

/** The latest first. */
export const games = computed(() => parsedGames(gamesRecord.value));
/** For a new game. */
export const seats = computed(() =>
  Math.min(Math.max(Math.floor(Number(players.value)) || 1, 1), MOST_SEATS),
);
export const typedNames = computed(() => {
  const typed = JSON.parse(namesRecord.value || "[]") as string[];
  return Array.from({ length: MOST_SEATS }, (_, at) => typed[at] ?? "");
});
export const names = computed(() => typedNames.value.map((name, at) => name.trim() || `Player ${at + 1}`));

function parsedGames(record: string): Saved[] {
  return JSON.parse(record || "[]") as Saved[];
}

function putFirst(game: Saved, others: Saved[]): string {
  return JSON.stringify([game, ...others.filter(({ board }) => board !== game.board)].slice(0, MOST_GAMES));
}

/** What a new browser tab opens on: this tab's latest game, and the other tabs' on other boards. */
function withGamesOfOtherTabs(own: string, shared: string): string {
  return putFirst(parsedGames(own)[0], parsedGames(shared));
}

function save(game: Saved): void {
  abandoned.value = undefined;
  gamesRecord.value = putFirst(game, games.value);
}

function gameAt({ board, tokens, rolls }: Table): Saved {
  return { board, seats: tokens.length, rolls };
}

export async function roll(next: Roll): Promise<void> {
  if (isRolling.value) return;
  isRolling.value = true;
  try {
    const seating = { games: games.value, seats: seats.value, names: names.value };
    save(gameAt(await engine.about(source.value, "play", { seating, next, chances: false })));
  } catch {
    // The view asks about the same game, and shows any fault.
  }
  setTimeout(() => (isRolling.value = false), DOUBLE_TAP_MS);
}

export function undo({ board }: Table): void {
  const game = games.value.find((each) => each.board === board);
  if (abandoned.value?.board === board) save(abandoned.value);
  else if (game) save({ ...game, rolls: game.rolls.slice(0, -1) });
}

export function beginAnew(table: Table): void {
  save({ ...gameAt(table), rolls: [] });
  abandoned.value = gameAt(table);
}

export function rename(at: number, name: string): void {
  namesRecord.value = JSON.stringify(typedNames.value.map((old, seat) => (seat === at ? name : old)));
}

/** The number of players is one for the whole page. */
export function seat(count: number): void {
  change({ players: String(count) }, "typing");
}
