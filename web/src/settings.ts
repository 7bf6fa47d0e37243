// The settings that override a board's text. Their names are those of the command's flags.

export interface Setting {
  name: string;
  label: string;
  /** All that it may be, each with its words. */
  choices?: [value: string, words: string][];
  suggestions?: string[];
  isWide?: boolean;
  /** Whether it holds words, and may be empty. */
  isProse?: boolean;
}

export const SIZE: Setting[] = [
  { name: "squares", label: "Squares" },
  { name: "columns", label: "Columns" },
];

export const RULES: Setting[] = [
  { name: "miss_squares", label: "Miss a turn on squares", suggestions: ["none", "7,19"], isWide: true },
  { name: "again_squares", label: "Extra roll on squares", suggestions: ["none", "4,12"], isWide: true },
  { name: "die", label: "Die", suggestions: ["d6", "d4", "2d6", "1,2,5"] },
  {
    name: "start",
    label: "Start",
    choices: [
      ["1", "On square 1"],
      ["0", "Off the board"],
    ],
  },
  {
    name: "finish",
    label: "Finish",
    choices: [
      ["exact", "Exact roll"],
      ["any", "Any roll past"],
      ["bounce", "Bounce back"],
    ],
  },
  {
    name: "chain",
    label: "Jumps that meet",
    choices: [
      ["false", "Take the first"],
      ["true", "Take them all"],
    ],
  },
  { name: "enter", label: "Roll needed to start", suggestions: ["any", "6", "1,6"] },
  { name: "again", label: "Roll again on", suggestions: ["none", "6"] },
  {
    name: "third",
    label: "Third such roll in a turn",
    isWide: true,
    choices: [
      ["none", "Moves as usual"],
      ["skip", "Ends the turn"],
      ["undo", "Undoes the turn"],
      ["restart", "Sends you to the start"],
    ],
  },
];

/** Only a link gives these, each as a list with commas. */
export const JUMP_LISTS = ["jump", "no-jump"];

export const SETTING_NAMES = ["format", ...[...SIZE, ...RULES].map(({ name }) => name), ...JUMP_LISTS];
