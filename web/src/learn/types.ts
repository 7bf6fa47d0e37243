// Generated from Rust by `TYPES=overwrite cargo test --lib typescript`. Do not edit.

import type { Notice } from "../engine/types";

export type Block = { "kind": "paragraph", "value": string } | { "kind": "bullets", "value": Array<string> } | { "kind": "formula", "value": string } | { "kind": "board", "value": string } | { "kind": "walkthrough" } | { "kind": "solution" };

export type Frame = { caption: string,
/**
 * What runs of the code.
 */
stages: Array<Stage>, lit: Array<number>, jumps: Array<number>,
/**
 * How many of `order` have left the queue, and how many have joined it.
 */
taken: number, joined: number, };

export type Lesson = {
/**
 * Why the lesson is on the example, and not on the visitor's board.
 */
refusal: Notice | null, parts: Array<Section>, svg: string,
/**
 * The sum that gives each square's cell, from square 1 on.
 */
workings: Array<string>, search: Search, solutions: Array<Solution>, };

/**
 * A part of the lesson. In JSON it is its name.
 */
export type Part = "rules" | "graph" | "failures" | "numbering" | "search" | "cost" | "pitfalls" | "code";

export type Search = {
/**
 * Each square and its count of moves, in the order in which they join the queue.
 */
order: Array<[number, number]>, frames: Array<Frame>, };

export type Section = { name: Part, title: string, blocks: Array<Block>, };

export type Solution = { name: string, title: string, code: string,
/**
 * The lines of each stage, from 1.
 */
lines: { [key in Stage]?: Array<number> }, };

export type Stage = "start" | "loop" | "take" | "answer" | "roll" | "odd_row" | "jump" | "queue" | "no_way";
