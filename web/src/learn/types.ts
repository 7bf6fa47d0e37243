// The JSON of src/web/learning.rs.

import type { Notice } from "../engine/types";

export interface Lesson {
  /** Why the lesson is on the example, and not on the visitor's board. */
  refusal: Notice | null;
  parts: { name: string; title: string; blocks: Block[] }[];
  svg: string;
  /** The sum that gives each square's cell, from square 1 on. */
  workings: string[];
  search: { order: [square: number, moves: number][]; frames: Frame[] };
  solutions: { name: string; title: string; code: string }[];
}

export type Block =
  | { kind: "paragraph" | "formula" | "board"; value: string }
  | { kind: "bullets"; value: string[] }
  | { kind: "walkthrough" | "solution" };

export interface Frame {
  caption: string;
  /** The numbers of the code's comments that it is about. */
  parts: number[];
  lit: number[];
  jumps: number[];
  /** How many of the order have left the queue, and how many have joined it. */
  taken: number;
  joined: number;
}
