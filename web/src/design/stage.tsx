// The board that is edited, with the controls around it.

import type { Drawn } from "../engine/types";
import { stored } from "../storage";
import { Board, type Cell } from "../views/board";
import { NoticeBox } from "../views/notice";
import { TabLink } from "../views/tab-link";
import { Button, Empty, StoredTick } from "../views/words";
import { Ordered } from "./order";
import { Outputs } from "./output";
import { handlersFor, instruction, jumpAt, named, picked, remove } from "./picking";
import { SquareWord } from "./square";
import { future, past, redo, undo } from "./undo";

export const heat = stored("ladders.heat");

export function Stage({ drawn, isUnreadable }: { drawn: Drawn | undefined; isUnreadable: boolean }) {
  const jump = jumpAt(picked.value, drawn?.jumps ?? []);
  return (
    <section class="stage" aria-label="The board">
      <div class="row">
        <Button onClick={undo} isAvailable={past.value.length > 0}>
          Undo
        </Button>
        <Button onClick={redo} isAvailable={future.value.length > 0}>
          Redo
        </Button>
        <Button onClick={() => remove(jump)} isAvailable={jump !== undefined}>
          Remove
        </Button>
        <StoredTick id="heat" class="end" choice={heat} label="Heat map" />
      </div>
      <p id="instruction" aria-live="polite">
        {drawn && "Ok" in drawn.svg && instruction(picked.value, jump)}
      </p>
      {drawn ? <EditedBoard drawn={drawn} /> : <NoBoard isUnreadable={isUnreadable} />}
      {drawn && <SquareWord drawn={drawn} />}
      <Ordered />
      <p id="heat-key" class="quiet">
        {drawn?.heat_key}
      </p>
      <Outputs drawn={drawn} />
    </section>
  );
}

function EditedBoard({ drawn: { svg, jumps, labels, blocked_by: blocking } }: { drawn: Drawn }) {
  if ("Err" in svg) {
    return (
      <Empty text="The board is not drawn.">
        <NoticeBox notice={svg.Err} kind="note" />
      </Empty>
    );
  }
  const jump = jumpAt(picked.value, jumps);
  const lit = picked.value ? [picked.value] : [];
  const blockers = blocking.length > 0 ? blocking : undefined;
  const words = new Map(labels.map(([square, word]) => [square, word]));
  const describe = ({ square }: Cell) => {
    const own = jumpAt(square, jumps);
    const blocks = blocking.includes(square) ? ", which blocks the way" : "";
    const parts = [`Square ${square}`, words.get(square), own && named(own) + blocks];
    return parts.filter(Boolean).join(", ");
  };
  const marks = { lit, blocking, jumps: jump ? [jump.from] : blockers };
  return (
    <Board id="design-board" svg={svg.Ok} marks={marks} describe={describe} handlers={handlersFor(jumps)} />
  );
}

function NoBoard({ isUnreadable }: { isUnreadable: boolean }) {
  if (!isUnreadable) return <Empty text="Working on it." />;
  return (
    <Empty text="There is no board to draw, since its text cannot be read.">
      <TabLink to="solve">Fix the text under Solve</TabLink>
    </Empty>
  );
}
