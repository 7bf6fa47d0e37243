// The JSON of src/web/ in the Rust crate.

import type { Lesson } from "../learn/types";
import type { Roll, Saved, Table } from "../play/types";

export type Reply<T> = { Ok: T } | { Err: Notice };

/** The solver gives the first answer and makes links, and the studio does all else. */
export type Part = "solver" | "studio";

export interface ToEngine {
  part: Part;
  module: WebAssembly.Module;
  /** Left out if the engine has it already. */
  text?: string | Blob;
  request: object;
}

export type FromEngine = { stage: string } | { reply: Reply<unknown> } | { failure: string };

export interface Notice {
  text: string;
  line: number | null;
  column: number | null;
  controls: Control[];
}

export interface Control {
  name: string;
  value: string | null;
  label: string;
}

export interface Jobs {
  solve: { fields: object; reply: Solved };
  claim: { fields: { claim: string }; reply: Judged };
  link: { fields: object; reply: Rewritten };
  odds: { fields: { players: string; pace: string; heat: boolean }; reply: Analysed };
  picture: { fields: object; reply: Drawn };
  edit: { fields: { edit: Edit }; reply: Changed };
  design: { fields: { order: Order }; reply: Changed };
  export: { fields: { paper: string; outline: boolean }; reply: { toml: string; svg: Reply<string> } };
  lesson: { fields: object; reply: Lesson };
  play: { fields: { saved: Saved; next: Roll | null; chances: boolean }; reply: Table };
}

/** A board file, and the settings that still apply to it. */
export interface Rewritten {
  text: string;
  settings: Record<string, string>;
}

export interface Changed {
  source: Rewritten;
  remark: string | null;
}

export interface Heading {
  name: string | null;
  summary: string;
  settings: Record<string, string>;
  notes: Notice[];
}

export interface Solved {
  answers: string[];
  count: number;
  fault: Notice | null;
  board: Story;
}

export interface Story extends Heading {
  index: number;
  moves: string;
  proof: Proof;
  numbering: string;
  drawing: Reply<Drawing>;
}

export interface Proof {
  sentence: string;
  steps: { number: string; text: string }[];
  steps_left_out: number;
}

export interface Drawing {
  svg: string;
  frames: Frame[];
  /** Why there are no frames. */
  refusal: Notice | null;
  /** The fewest moves to each square, by its number. */
  distances: (number | null)[];
}

export interface Frame {
  caption: string;
  /** The moves searched so far. */
  level: number;
  lit: number[];
  /** The squares on which the highlighted jumps start. */
  jumps: number[];
  /** The moves of the route to show. */
  moves: number;
}

export interface Judged {
  is_right: boolean;
  verdict: string;
  suspects: string[][];
  remark: string | null;
}

export interface Jump {
  from: number;
  to: number;
  kind: string;
}

export interface Drawn extends Heading {
  svg: Reply<string>;
  /** Given if the picture is a heat map. */
  heat_key: string | null;
  jumps: Jump[];
  title: string;
  labels: [square: number, text: string][];
  /** If no game can end, the squares whose jumps block the way. */
  blocked_by: number[];
}

export interface Analysed extends Drawn {
  odds: Reply<OddsView>;
}

export interface OddsView {
  duration: [figure: string, unit: string];
  timing: string | null;
  length: string;
  unit: string;
  rows: [label: string, value: string][];
  /** With its headings first. */
  percentiles: string[][];
  chart: string;
  remarks: string[];
  jump_columns: string[];
  jump_rows: { from: string; cells: string[] }[];
}

export type Edit =
  | { add: [from: string, to: string] }
  | { join: [first: number, second: number] }
  | { remove: string }
  | { squares: string }
  | { columns: string }
  | { title: string }
  | { labels: string }
  | { label: [square: number, text: string] }
  | "clear";

export interface Order {
  minutes: string;
  pace: string;
  squares: string;
  labels: string;
  mean: string;
  players: string;
  ladders: string;
  snakes: string;
  tolerance: string;
  loose: boolean;
  keep: boolean;
  seed: number;
}
