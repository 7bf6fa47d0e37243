// Generated from Rust by `TYPES=overwrite cargo test --lib typescript`. Do not edit.

import type { Proof } from "../engine/types";
import type { Part } from "../learn/types";

export type Action = { "compile": Compile } | { "start": { program: number, in_detail: boolean, } } | { "load": Load } | { "call": string };

export type ClassReply = { "needed": Array<number> } | "added" | { "roster": { count: number, notes: Array<string>, } } | { "order": Order } | { "row": ClassRow } | { "conclusion": { summary: string, tallies: Array<Tally>, sheet: string, feedback: string, } } | { "headings": Array<string> } | { "filled": { bytes: string, notes: Array<string>, } };

export type ClassRow = { person: string, file: string | null, score: number | null, verdict: string, mistake: string | null,
/**
 * Why it was not run, where there is no report.
 */
message: string, report: Report | null, fixed: Fixed | null, };

export type ClassStep = { "step": "list", files: Array<[string, number]>, } | { "step": "add", file: number, bytes: string, } | { "step": "open", name: string, function: string, fix: boolean, } | { "step": "grade" } | { "step": "tell", receipt: Receipt, } | { "step": "conclude" } | { "step": "gradebook", bytes: string, column: string | null, points: string, };

/**
 * C++ that is to be compiled, and kept under the number `program`.
 */
export type Compile = { program: number, files: { [key in string]: string }, dialect: string, is_batch: boolean,
/**
 * Whether it is built with AddressSanitizer's checks.
 */
checks_addresses: boolean,
/**
 * Whether its `long` has been made [wide](long).
 */
is_widened: boolean, };

/**
 * A line of a diff as it is shown.
 */
export type DiffLine = { text: string, is_added: boolean, is_removed: boolean, };

/**
 * A language that only the command runs.
 */
export type Elsewhere = { title: string, command: string, };

/**
 * The board that fails.
 */
export type Failure = { svg: string, proof: Proof, run: RecordedRun | null, };

/**
 * An outcome in words, a section at a time.
 */
export type FixSections = { headline: string, diff: Array<DiffLine>, remark: string, };

export type Fixed = { sections: FixSections, source: string | null, line: number | null, };

export type Frames = { frames: Array<RunFrame>,
/**
 * The frame that the report is about.
 */
opens_at: number,
/**
 * How many events come before the first frame.
 */
skipped: number,
/**
 * Whether the run goes on after the last.
 */
goes_on: boolean, };

export type Language = { name: string, title: string, };

export type Load = { language: string, source: string,
/**
 * The function to call, with the classes around it.
 */
function: string,
/**
 * Whether the visitor may be shown what it prints.
 */
in_detail: boolean, neighbours: Neighbours, };

/**
 * The files that a solution names.
 */
export type Neighbours = { files: { [key in string]: string },
/**
 * The solution's own folder among their paths. It is empty, or ends with a slash.
 */
folder: string, };

export type Next = { "order": Order } | { "elsewhere": Elsewhere } | { "report": Report } | { "fixed": Fixed };

export type Order = { action: Action, milliseconds: number,
/**
 * While edits are screened, how often a script may call `ladders_step()`.
 */
steps: number | null,
/**
 * How many characters of what it prints must be kept, if more than a screenful.
 */
kept_whole: number, stage: string, };

export type Outcome = { "reply": string } | "exited" | "hung" | "too_deep";

/**
 * What came of an order.
 */
export type Receipt = { outcome: Outcome, printed: string, milliseconds: number, };

/**
 * The solution's own run on that board.
 */
export type RecordedRun = { code: string, sentence: string, shown: Array<Shown>,
/**
 * The square that is wrongly queued or left out, if one roll is at fault.
 */
square: number | null, record: Frames, };

export type Report = { sections: Sections, failure: Failure | null,
/**
 * The line that crashed, or does not compile.
 */
line: number | null, language: string, };

export type RunFrame = { line: number, text: string,
/**
 * Those that this line can see.
 */
variables: Array<VariableValue>,
/**
 * The square that was last taken, if the search is recognised.
 */
taken: number | null,
/**
 * The squares that are queued and not yet taken.
 */
queue: Array<number>, };

export type Sections = {
/**
 * The verdict in a sentence.
 */
headline: string,
/**
 * The line on which it crashed or hung, with its number.
 */
crash_site: string | null,
/**
 * The boards that it answers rightly, and the first idea that it gets wrong.
 */
progress: string | null,
/**
 * The part of the lesson that teaches that idea.
 */
lesson: Part | null,
/**
 * Its numbering beside the true one, in columns of characters.
 */
numbering: string | null,
/**
 * How it did on the user's own boards, and what else bears on the verdict.
 */
notes: Array<string>,
/**
 * For a solution that was accepted, how many boards were of each kind.
 */
kinds: Array<[string, number]>, test_case: TestCase | null,
/**
 * What is known of the cause, or else what to try.
 */
remark: string,
/**
 * What the solution or its compiler printed, less a stack trace whose cause is told already.
 */
output: string, };

/**
 * An event, in the solution's own names.
 */
export type Shown = { line: number, text: string,
/**
 * Whether it is shown because a value came from it, and is not of the moment itself.
 */
is_earlier: boolean, };

export type Step = { "step": "begin", code: string, language: string | null, case: string, } | { "step": "tell", receipt: Receipt, } | { "step": "fix" };

/**
 * How many rows share each fault of one kind, the commonest first.
 */
export type Tally = { heading: string, counts: Array<[string, number]>, };

/**
 * The boards to paste into the judge's editor.
 */
export type TestCase = { heading: string, input: string, };

export type VariableValue = { name: string, value: string,
/**
 * Whether this event wrote it.
 */
is_written: boolean, };
