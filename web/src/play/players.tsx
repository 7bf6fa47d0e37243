// Who is playing, where each stands, and each one's chance of winning.

import { players } from "../state";
import { stored } from "../storage";
import { NoticeBox } from "../views/notice";
import { Button, StoredTick } from "../views/words";
import { MOST_SEATS, names, rename, seat, seats, typedNames } from "./game";
import type { Table } from "./types";

const LONGEST_NAME = 20;

export const showsChances = stored("ladders.chances");

export function Players({ table }: { table: Table }) {
  const { tokens, waiting, turn, chances, rolls } = table;
  const count = tokens.length;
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
      <ol id="players">{typedNames.value.slice(0, count).map(row)}</ol>
      <p id="seating" class="quiet">
        {seatingNote(table)}
      </p>
      {rolls.length === 0 && (
        <div class="row">
          <Button onClick={() => seat(seats.value + 1)} isAvailable={seats.value < MOST_SEATS}>
            Add a player
          </Button>
          <Button onClick={() => seat(seats.value - 1)} isAvailable={seats.value > 1}>
            Remove one
          </Button>
        </div>
      )}
      <StoredTick choice={showsChances} label="Show each player's chance of winning" />
      {chances && "Err" in chances && <NoticeBox notice={chances.Err} kind="note" />}
    </>
  );
}

/** Why the tokens are not as many as the players under Design. */
function seatingNote({ tokens, rolls }: Table): string | undefined {
  if (rolls.length > 0 && tokens.length !== seats.value)
    return `This game began with ${tokens.length}. A new game will have ${seats.value}.`;
  if (Number(players.value) > MOST_SEATS)
    return `There are tokens for ${MOST_SEATS} of the ${players.value} players, so some must share one.`;
  return undefined;
}
