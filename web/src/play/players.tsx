// Who is playing, where each stands, and each one's chance of winning.

import { stored } from "../storage";
import { NoticeBox } from "../views/notice";
import { Button, StoredTick } from "../views/words";
import { game, MOST_PLAYERS, names, rename, seat } from "./game";
import type { Table } from "./types";

const LONGEST_NAME = 20;

export const showsChances = stored("ladders.chances");

export function Players({ table }: { table: Table }) {
  const { tokens, waiting, turn, chances, rolls } = table;
  const count = game.value.names.length;
  const row = (typed: string, at: number) => {
    const chance = chances && "Ok" in chances ? chances.Ok[at] : undefined;
    const place = tokens[at] ? `on ${tokens[at]}` : "off the board";
    return (
      <li key={at} aria-current={turn === at + 1 ? "true" : undefined}>
        <b class={`seat-${at + 1}`}>{at + 1}</b>
        <input
          aria-label={`Name of player ${at + 1}`}
          value={typed}
          placeholder={names.value[at]}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          onInput={(event) => rename(at, event.currentTarget.value)}
        />
        <span>{waiting.includes(at + 1) ? `${place}, misses a turn` : place}</span>
        {chance !== undefined && <span class="chance">{`${Math.round(100 * chance)}%`}</span>}
      </li>
    );
  };
  return (
    <>
      <ol id="players">{game.value.names.map(row)}</ol>
      {rolls.length === 0 && (
        <div class="row">
          <Button onClick={() => seat(count + 1)} isAvailable={count < MOST_PLAYERS}>
            Add a player
          </Button>
          <Button onClick={() => seat(count - 1)} isAvailable={count > 1}>
            Remove one
          </Button>
        </div>
      )}
      <StoredTick choice={showsChances} label="Show each player's chance of winning" />
      {chances && "Err" in chances && <NoticeBox notice={chances.Err} kind="note" />}
    </>
  );
}
