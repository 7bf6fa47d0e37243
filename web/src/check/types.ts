// The JSON of src/web/checking.rs, and the messages between the page and a solution's worker.

import type { Proof } from "../engine/types";

export type Next = { order: Order } | { elsewhere: Elsewhere } | { report: Report } | { fixed: Fixed };

export interface Load {
  language: string;
  source: string;
  /** The function to call, with the classes around it. */
  function: string;
  /** Whether the visitor may be shown what it prints. */
  in_detail: boolean;
}

export interface Order {
  action: { load: Load } | { call: string };
  milliseconds: number;
  /** While edits are screened, how often the code may call `ladders_step()`. */
  steps: number | null;
  stage: string;
}

/** What came of an order. It has no reply if the worker had to be ended. */
export interface Receipt {
  reply: string | null;
  printed: string;
  milliseconds: number;
}

/** A language that only the command can run. */
export interface Elsewhere {
  title: string;
  command: string;
}

export interface Report {
  sections: {
    headline: string;
    crash_site: string | null;
    notes: string[];
    kinds: [name: string, count: number][];
    test_case: { heading: string; input: string } | null;
    remark: string;
    output: string;
  };
  /** `line` is the one on which the code crashed. */
  failure: { svg: string; proof: Proof; line: number | null } | null;
}

export interface Fixed {
  sections: {
    headline: string;
    diff: { text: string; is_added: boolean; is_removed: boolean }[];
    remark: string;
  };
  source: string | null;
  line: number | null;
}

export type ToSolution = { start: { pyodide: string } } | Order;
export type FromSolution = { reply: string } | { print: string };
