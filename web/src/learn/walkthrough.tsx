// The model solution's search, a roll at a time: the board, the queue, the visited squares and the code.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { change, state } from "../state";
import { recall, remember } from "../storage";
import { Board, type Cell } from "../views/board";
import { Listing } from "../views/listing";
import type { Marks } from "../views/squares";
import { Stepper, usePosition } from "../views/stepper";
import { TabLink } from "../views/tab-link";
import { Button, Sentence } from "../views/words";
import { chosen, LanguageChoice } from "./language";
import type { Lesson } from "./types";

const OVERVIEW =
  "Press Next to follow the code, one roll at a time. A blue square has been visited, and shows its count of moves.";
const POINT = "Point at a square, or tab to the board, to see how its row and column are worked out.";

/** A board whose squares give their sums. */
export function PointedBoard({ id, lesson, marks = {} }: { id: string; lesson: Lesson; marks?: Marks }) {
  const pointed = useSignal<number | undefined>(undefined);
  const describe = ({ square, row, column }: Cell) => `Square ${square}, row ${row}, column ${column}`;
  return (
    <>
      <Board
        id={id}
        svg={lesson.svg}
        marks={marks}
        describe={describe}
        follows={marks.lit?.at(-1)}
        onPoint={(cell) => (pointed.value = cell?.square ?? pointed.value)}
      />
      <Sentence class="working quiet" text={lesson.workings[(pointed.value ?? 0) - 1] ?? POINT} />
    </>
  );
}

export function Walkthrough({ lesson }: { lesson: Lesson }) {
  const { order, frames } = lesson.search;
  const position = useKeptPosition(lesson.search);
  const frame = frames.at(position.value);
  const visited = new Map(order.slice(0, frame?.joined ?? 0));
  const queue = frame ? order.slice(frame.taken, frame.joined) : [];
  const figure = (square: number) => visited.get(square)?.toString();
  const { code, lines } = chosen(lesson.solutions);
  const lit = frame?.stages.flatMap((stage) => lines[stage] ?? []).sort((one, other) => one - other);
  const showExample = (lessonExample?: string) => change({ lessonExample });
  return (
    <div id="walkthrough">
      <div>
        <PointedBoard
          id="search-board"
          lesson={lesson}
          marks={frame && { lit: frame.lit, jumps: frame.jumps, figure }}
        />
      </div>
      <div>
        <Stepper frames={frames} position={position} overview={OVERVIEW} />
        <Listing code={code} label="The code, with the lines that ran lit" lit={lit} />
        <dl class="memory">
          <dt>Queue, front first, as (square, moves)</dt>
          <dd id="queue">{queue.map((entry) => `(${entry.join(",\u00a0")})`).join(" ") || "empty"}</dd>
          <dt>Visited</dt>
          <dd id="visited">{asRanges([...visited.keys()]) || "none"}</dd>
        </dl>
        <div class="row">
          <LanguageChoice solutions={lesson.solutions} />
          <Button onClick={() => showExample("A grid")}>The example</Button>
          <Button onClick={() => showExample("No way through")}>No way through</Button>
          {state.value.lessonExample && <Button onClick={() => showExample()}>Your board</Button>}
          <TabLink to="solve">Paste a board of your own</TabLink>
        </div>
      </div>
    </div>
  );
}

/** A position in this search that outlasts a reload, and a visit to another tab or board. */
function useKeptPosition({ order, frames }: Lesson["search"]): Signal<number> {
  const key = `ladders.lesson-step.${order.map(([square]) => square).join()}`;
  const position = usePosition(frames, Number(recall(key, "sessionStorage") ?? frames.length));
  useLayoutEffect(() => position.subscribe((at) => remember(key, String(at), "sessionStorage")), [position]);
  return position;
}

/** As in `1, 3–7, 15`. */
function asRanges(squares: number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const square of squares.sort((one, other) => one - other)) {
    const latest = ranges.at(-1);
    if (latest?.[1] === square - 1) latest[1] = square;
    else ranges.push([square, square]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(", ");
}
