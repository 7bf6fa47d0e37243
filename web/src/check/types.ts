// The JSON of src/web/checking.rs, and the messages between the page and a solution's worker.

import type { Proof } from "../engine/types";

export type Next =
  { run: Task } | { elsewhere: Elsewhere } | { unloaded: Unloaded } | { report: Report } | { mended: Mended };

export interface Program {
  language: "python" | "javascript" | "typescript";
  source: string;
  /** The name of the function to call. */
  entry: string;
  may_be_python_2: boolean;
}

export interface Task {
  program: Program;
  board: number[][];
  milliseconds: number;
  loading_milliseconds: number;
  is_fresh: boolean;
  /** Whether the visitor may be shown what this run prints. */
  in_detail: boolean;
  /** While edits are screened, how often the code may call `ladders_step()`. */
  steps: number | null;
  stage: string;
}

/** A language that only the command can run. */
export interface Elsewhere {
  title: string;
  command: string;
}

/** Code that never got as far as a board. */
export interface Unloaded {
  headline: string;
  printed: string;
}

export interface Report {
  headline: string;
  kinds: [name: string, count: number][];
  given: string[];
  failure: Failure | null;
}

export interface Failure {
  svg: string;
  paste_heading: string;
  test_cases: string;
  proof: Proof;
  /** The line on which it crashed. */
  line: number | null;
  crash_site: string | null;
  remark: string;
  printed: string;
}

export interface Mended {
  sentence: string;
  diff: string[];
  source: string | null;
  lines: number[];
}

/** What came of a task. `reply` is a line of the command's harnesses, or "time". */
export interface Outcome {
  reply: string;
  printed: string;
  milliseconds: number;
  /** Whether it came while the code was loaded, before the board. */
  is_loading: boolean;
}

export type ToSolution =
  { start: { pyodide: string } } | { load: Task; skipsOwnTests: boolean } | { call: Task };
export type FromSolution = { reply: string } | { print: string };
