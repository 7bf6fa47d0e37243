// The JSON of src/web/playing.rs. Seats count from 1.

import type { Reply } from "../engine/types";

export interface Saved {
  /** The board on which the rolls were made. */
  board: string;
  names: string[];
  rolls: number[];
}

export type Roll = { thrown: number } | { entered: number };

export interface Table {
  board: string;
  title: string | null;
  svg: string;
  /** None if the die is no real one. */
  faces: number[];
  rolls: number[];
  tokens: number[];
  waiting: number[];
  turn: number | null;
  winner: number | null;
  last: Played | null;
  chances: Reply<number[]> | null;
}

export interface Played {
  seat: number;
  roll: number;
  /** The squares that the token walks, and then the ends of its jumps. */
  walk: number[];
  jumps: number[];
  word: string | null;
  sentence: string;
  announcement: string;
}
