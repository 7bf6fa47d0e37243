// The search on the board, a frame at a time.

import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Drawing, Frame } from "../engine/types";
import { Board, type Cell } from "../views/board";
import type { Marks } from "../views/squares";
import { Stepper } from "../views/stepper";

const OVERVIEW = "Play or step to watch the search reach each square, move by move.";
const POINT = "Point at a square, or tab to the board, to see its place and distance.";

export function Search({ drawing, position }: { drawing: Drawing; position: Signal<number> }) {
  const { svg, frames, distances, refusal } = drawing;
  const pointed = useMemo(() => signal<Cell | undefined>(undefined), [svg]);
  const frame = frames.at(position.value);
  const describe = ({ square, row, column }: Cell) => {
    const distance = distances[square];
    return `Square ${square}, board[${row}][${column}], ${distance === null ? "never rested on" : `distance ${distance}`}`;
  };
  return (
    <>
      <Board
        id="solve-board"
        svg={svg}
        marks={frame ? marksOf(frame, distances) : {}}
        describe={describe}
        follows={frame?.lit.at(-1)}
        onPoint={(cell) => (pointed.value = cell)}
      />
      <Stepper frames={frames} position={position} overview={refusal?.text ?? OVERVIEW} />
      <Readout pointed={pointed} describe={describe} />
    </>
  );
}

/** Apart, so that pointing does not mark the whole board anew. */
function Readout({
  pointed,
  describe,
}: {
  pointed: Signal<Cell | undefined>;
  describe: (cell: Cell) => string;
}) {
  return (
    <p id="readout" class="quiet">
      {pointed.value ? describe(pointed.value) : POINT}
    </p>
  );
}

function marksOf({ lit, jumps, moves, level }: Frame, distances: Drawing["distances"]): Marks {
  const figure = (square: number) => {
    const distance = distances[square];
    return distance !== null && distance <= level ? String(distance) : undefined;
  };
  return { lit, jumps, moves, figure };
}
