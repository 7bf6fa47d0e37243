// The JSON of src/web/checking.rs and host.rs.

import type { Proof } from "../engine/types";

export type Next = { order: Order } | { elsewhere: Elsewhere } | { report: Report } | { fixed: Fixed };

export interface Language {
  name: string;
  title: string;
}

export interface Load {
  language: string;
  source: string;
  /** The function to call, with the classes around it. */
  function: string;
  /** Whether the visitor may be shown what it prints. */
  in_detail: boolean;
}

/** C++ that is to be compiled, and kept under the number `program`. */
export interface Compile {
  program: number;
  files: Record<string, string>;
  dialect: string;
  is_batch: boolean;
}

export interface Order {
  action:
    | { load: Load }
    | { compile: Compile }
    | { start: { program: number; in_detail: boolean } }
    | { call: string };
  milliseconds: number;
  /** While edits are screened, how often a script may call `ladders_step()`. */
  steps: number | null;
  stage: string;
}

export type Outcome = { reply: string } | "exited" | "hung" | "too_deep";

/** What came of an order. */
export interface Receipt {
  outcome: Outcome;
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
    progress: string | null;
    /** The name of a part of the lesson. */
    lesson: string | null;
    numbering: string | null;
    notes: string[];
    kinds: [name: string, count: number][];
    test_case: { heading: string; input: string } | null;
    remark: string;
    output: string;
  };
  failure: { svg: string; proof: Proof } | null;
  /** The line that crashed, or does not compile. */
  line: number | null;
  language: string;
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
