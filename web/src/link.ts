// The state as the part of an address from `#` on.

import { WORKED_EXAMPLE } from "./examples";
import { JUMP_LISTS, SETTING_NAMES } from "./settings";
import type { Source, State } from "./state";
import { TAB_NAMES } from "./tabs";

/** Mail and chat programs cut longer links. */
export const LONGEST_LINK = 32_000;
export const OPENING: State = { tab: "solve", text: WORKED_EXAMPLE, settings: {}, index: 0, players: "4" };
const OTHER_FIELDS = ["board", "number", "players", "tab", "no-chain"];

/** Undefined if the board is too long for a link. */
export function toFragment(
  { text, settings, index, players, tab }: State,
  longest = LONGEST_LINK,
): string | undefined {
  if (typeof text !== "string" || text.length > longest) return undefined;
  const fields = new URLSearchParams({ board: text, ...settings });
  if (index > 0) fields.set("number", String(index + 1));
  if (players !== OPENING.players) fields.set("players", players);
  if (tab !== OPENING.tab) fields.set("tab", tab);
  const hash = `#${fields}`;
  return hash.length <= longest ? hash : undefined;
}

/** A link with no board keeps the one in `otherwise`. */
export function fromFragment(hash: string, otherwise: State): State {
  // The command's flags have a hyphen where a board file's keys have an underscore.
  const fields = new URLSearchParams(hash.slice(1).replace(/(^|&)(miss|again)-squares=/g, "$1$2_squares="));
  const text = fields.get("board");
  const number = /^[1-9]\d{0,8}$/.exec(fields.get("number") ?? "")?.[0] ?? 1;
  const base = text === null ? otherwise : { ...OPENING, text, index: Number(number) - 1 };
  return {
    ...base,
    tab: TAB_NAMES.find((each) => each === fields.get("tab")) ?? OPENING.tab,
    settings: { ...base.settings, ...settingsIn(fields) },
    players: fields.get("players") ?? base.players,
    unusedFields: [...new Set(fields.keys())].filter(
      (name) => !SETTING_NAMES.includes(name) && !OTHER_FIELDS.includes(name),
    ),
  };
}

function settingsIn(fields: URLSearchParams): Source["settings"] {
  const settings: Source["settings"] = {};
  for (const name of SETTING_NAMES) {
    const values = fields.getAll(name);
    const value = JUMP_LISTS.includes(name) ? values.join() : values.at(-1);
    if (value) settings[name] = value;
  }
  // These two flags take no value.
  if (fields.get("chain") === "") settings.chain = "true";
  if (fields.has("no-chain")) settings.chain = "false";
  return settings;
}
