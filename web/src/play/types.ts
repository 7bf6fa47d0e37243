// Generated from Rust by `TYPES=overwrite cargo test --lib typescript`. Do not edit.

import type { Notice } from "../engine/types";

export type Played = { seat: number, roll: number,
/**
 * The squares that the token walks, and then the ends of its jumps.
 */
walk: Array<number>, jumps: Array<number>, word: string | null,
/**
 * It is in no sentence, so that the page can keep it back.
 */
answer: string | null,
/**
 * The move in short, and all that follows from it.
 */
sentence: string, announcement: string, };

export type Roll = { "thrown": number } | { "entered": number };

export type Saved = {
/**
 * The [`Table::board`] on which the rolls were made. On any other they do not count.
 */
board: string, seats: number, rolls: Array<number>, };

export type Seating = {
/**
 * On this board and on others.
 */
games: Array<Saved>,
/**
 * How many would play a new game.
 */
seats: number, names: Array<string>, };

export type Table = {
/**
 * All that bears on the game, as text.
 */
board: string, title: string | null, svg: string,
/**
 * Why a game may never end.
 */
warning: string | null, has_answers: boolean,
/**
 * None if the die is no real one.
 */
faces: Array<number>, rolls: Array<number>, tokens: Array<number>, waiting: Array<number>, turn: number | null, winner: number | null, last: Played | null, chances: { Ok : Array<number> } | { Err : Notice } | null, };
