// The model solution's search, a roll at a time: the board, the queue, the visited squares and the code.

import { useSignal } from "@preact/signals";
import { EXAMPLES } from "../examples";
import { openBoard } from "../state";
import { Board, type Cell } from "../views/board";
import type { Marks } from "../views/squares";
import { Stepper, usePosition } from "../views/stepper";
import { TabLink } from "../views/tab-link";
import { Button, Sentence } from "../views/words";
import { chosen, Code, LanguageChoice } from "./code";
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
  const position = usePosition(frames);
  const frame = frames.at(position.value);
  const visited = new Map(order.slice(0, frame?.joined ?? 0));
  const queue = frame ? order.slice(frame.taken, frame.joined) : [];
  const figure = (square: number) => visited.get(square)?.toString();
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
        <dl class="memory">
          <dt>Queue, front first, as (square, moves)</dt>
          <dd id="queue">{queue.map((entry) => `(${entry.join(",\u00a0")})`).join(" ") || "empty"}</dd>
          <dt>Visited</dt>
          <dd id="visited">{asRanges([...visited.keys()]) || "none"}</dd>
        </dl>
        <Code code={chosen(lesson.solutions).code} label="The code, with this step lit" lit={frame?.parts} />
        <div class="row">
          <LanguageChoice solutions={lesson.solutions} />
          <Button onClick={() => openBoard(EXAMPLES["A grid"])}>The example</Button>
          <Button onClick={() => openBoard(EXAMPLES["No way through"])}>No way through</Button>
          <TabLink to="solve">Paste a board of your own</TabLink>
        </div>
      </div>
    </div>
  );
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
