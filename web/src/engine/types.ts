// Generated from Rust by `TYPES=overwrite cargo test --lib typescript`. Do not edit.

import type { ClassStep } from "../check/types";
import type { Step } from "../check/types";
import type { Lesson } from "../learn/types";
import type { Roll } from "../play/types";
import type { Seating } from "../play/types";
import type { Table } from "../play/types";

export type Analysed = { odds: { Ok : OddsView } | { Err : Notice }, svg: { Ok : string } | { Err : Notice },
/**
 * Given if the picture is a heat map.
 */
heat_key: string | null, jumps: Array<Jump>, title: string, own_rule: string,
/**
 * Each square that has a word, with the word and its answer.
 */
labels: Array<[number, string, string]>,
/**
 * Each word once, as the box of words shows them.
 */
list: string,
/**
 * If no game can end, the squares whose jumps block the way.
 */
blocked_by: Array<number>, name: string | null, summary: string,
/**
 * The value in force for each setting. Numbers are text, since they may be past 2^53.
 */
settings: { [key in string]: string }, notes: Array<Notice>, };

export type Changed = { source: Rewritten,
/**
 * What the box of words is to say, if a word has come or gone.
 */
list: string | null, remark: string | null, };

/**
 * A field to set, or to go to if there is no value.
 */
export type Control = { name: string, value: string | null, label: string, };

export type DeferredRequest = { "job": "claim", source: Selection, claim: string, } | { "job": "odds", source: Selection, players: string, pace: string, heat: boolean, } | { "job": "picture", source: Selection, } | { "job": "edit", source: Selection, edit: Edit, words: Words, } | { "job": "list", from: ListSource, } | { "job": "design", source: Selection, order: DesignForm, words: Words, } | { "job": "export", source: Selection, look: Look, } | { "job": "pack", source: Selection, look: Look, groups: Groups, words: Words, } | { "job": "lesson", source: Selection, } | { "job": "play", source: Selection, seating: Seating, next: Roll | null, chances: boolean, } | { "job": "languages" } | { "job": "detect", code: string, } | { "job": "check" } & Step | { "job": "class" } & ClassStep;

/**
 * What the fields say. Those that are empty are left to the engine.
 */
export type DesignForm = { minutes: string,
/**
 * It stands in for the minutes.
 */
mean: string, players: string, pace: string,
/**
 * Another size than the board's.
 */
squares: string,
/**
 * Whether the size may be chosen to suit the minutes.
 */
any_size: boolean, ladders: string, snakes: string, tolerance: string, loose: boolean,
/**
 * Whether the board's own jumps stay.
 */
keep: boolean, seed: number, };

export type Drawing = { svg: string, frames: Array<Frame>,
/**
 * Why there are no frames.
 */
refusal: Notice | null,
/**
 * The fewest moves to each square, by its number.
 */
distances: Array<number | null>, };

export type Drawn = { svg: { Ok : string } | { Err : Notice },
/**
 * Given if the picture is a heat map.
 */
heat_key: string | null, jumps: Array<Jump>, title: string, own_rule: string,
/**
 * Each square that has a word, with the word and its answer.
 */
labels: Array<[number, string, string]>,
/**
 * Each word once, as the box of words shows them.
 */
list: string,
/**
 * If no game can end, the squares whose jumps block the way.
 */
blocked_by: Array<number>, name: string | null, summary: string,
/**
 * The value in force for each setting. Numbers are text, since they may be past 2^53.
 */
settings: { [key in string]: string }, notes: Array<Notice>, };

/**
 * The texts are what the fields say.
 */
export type Edit = { "add": [string, string] } | { "join": [number, number] } | { "remove": string } | "clear" | { "squares": string } | { "columns": string } | { "title": string } | { "own_rule": string } | "list" | { "label": [number, string, string] };

export type Files = { toml: string, svg: { Ok : string } | { Err : Notice },
/**
 * Why a game may never end.
 */
warning: string | null, };

export type Frame = { caption: string,
/**
 * The moves searched so far.
 */
level: number, lit: Array<number>,
/**
 * The squares on which the highlighted jumps start.
 */
jumps: Array<number>,
/**
 * The moves of the route to show.
 */
moves: number, };

/**
 * What the fields say of the groups, each of which gets a board.
 */
export type Groups = { count: string, players: string, pace: string, };

/**
 * What every view says of its board.
 */
export type Heading = { name: string | null, summary: string,
/**
 * The value in force for each setting. Numbers are text, since they may be past 2^53.
 */
settings: { [key in string]: string }, notes: Array<Notice>, };

export type Judged = { is_right: boolean, verdict: string, suspects: Array<Array<string>>, remark: string | null, };

export type Jump = { from: number, to: number, kind: string, };

export type JumpRow = { from: string, cells: [string, string, string, string], };

/**
 * Where a list comes from, if it is not typed.
 */
export type ListSource = { "times": string } | { "file": { name: string, text: string, } };

export type Listed = {
/**
 * As the box of words shows it.
 */
list: string, remark: string | null, };

/**
 * How a board is set on paper.
 */
export type Look = { paper: string, outline: boolean, };

export type Made = { source: Rewritten, summary: string,
/**
 * The notes on reading the box of words.
 */
list_remark: string | null,
/**
 * Why the board is not kind.
 */
note: Notice | null, };

export type Notice = { text: string,
/**
 * For a fault in a text, from 1.
 */
line: number | null, column: number | null, controls: Array<Control>, };

export type NumberedStep = { number: string, text: string, };

export type OddsView = {
/**
 * What follows "A game lasts", in large and in small letters.
 */
duration: [string, string],
/**
 * How long nine games in ten take, too.
 */
timing: string | null, length: string, unit: string, rows: Array<[string, string]>,
/**
 * With its headings first.
 */
percentiles: Array<Array<string>>, chart: string, remarks: Array<string>, jump_columns: [string, string, string, string], jump_rows: Array<JumpRow>, };

export type Packed = {
/**
 * With their style sheet.
 */
pages: string, warning: string | null, };

/**
 * The route, or what blocks the way.
 */
export type Proof = { sentence: string, steps: Array<NumberedStep>, steps_left_out: number, };

/**
 * A program's board, which gets no answer until the visitor takes it.
 */
export type Proposal = {
/**
 * The size, the lists and what is left over, a line each.
 */
notice: Notice, svg: { Ok : string } | { Err : Notice }, };

export type Reading = { "kind": "solved" } & Solved | { "kind": "proposed" } & Proposal;

/**
 * What each job about a board gives, for the page's types.
 */
export type Replies = { solve: Reading, link: Rewritten, claim: Judged, odds: Analysed, picture: Drawn, edit: Changed, list: Listed, design: Made, export: Files, pack: Packed, lesson: Lesson, play: Table, };

/**
 * A board as the engine writes it, and the fields that still apply to that text.
 */
export type Rewritten = { text: string, settings: { [key in string]: string }, };

export type Selection = {
/**
 * The fields that are filled in, by their settings' names.
 */
settings: { [key in string]: string },
/**
 * From 0.
 */
index: number, };

export type Solved = { answers: Array<string>,
/**
 * How many boards were answered.
 */
count: number,
/**
 * What stopped a batch after those.
 */
fault: Notice | null, board: Story, };

export type SolverRequest = { "job": "solve", source: Selection, } | { "job": "link", source: Selection, } | { "job": "formats" };

export type Story = { index: number, moves: string, proof: Proof, numbering: string, drawing: { Ok : Drawing } | { Err : Notice }, name: string | null, summary: string,
/**
 * The value in force for each setting. Numbers are text, since they may be past 2^53.
 */
settings: { [key in string]: string }, notes: Array<Notice>, };

/**
 * What the page knows of a board's words that its file does not say.
 */
export type Words = {
/**
 * Whether the list is shuffled and repeated over every plain square.
 */
fill: boolean,
/**
 * The box of words. With none, it lists the board's own.
 */
list: string | null, };
