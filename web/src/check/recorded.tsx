// The visitor's own run on the board that fails: the events that show the fault, and every step.

import { Board, type Cell } from "../views/board";
import { Listing } from "../views/listing";
import { Stepper, usePosition } from "../views/stepper";
import { Button, Sentence } from "../views/words";
import type { RecordedRun, RunFrame } from "./types";

export function RecordedRunView({ run, svg }: { run: RecordedRun; svg: string }) {
  const { code, record, square } = run;
  const { frames, opens_at: opening, skipped, goes_on: goesOn } = record;
  const position = usePosition(frames, opening);
  const frame = frames.at(position.value);
  const isAtFault = position.value === opening && square !== null;
  const captions = frames.map(({ line, text }, at) => {
    const place = at === opening && square !== null ? "It goes wrong here. " : "";
    return { caption: `${place}Line ${line}: ${text.replaceAll("`", "")}` };
  });
  const ending = goesOn ? "The run goes on, past the limit of the record." : "The run has ended.";
  const placeInQueue = (number: number) => (frame?.queue.indexOf(number) ?? -1) + 1;
  const describe = (cell: Cell) => `Square ${cell.square}${roleOf(cell.square, frame)}`;
  return (
    <div id="run">
      <Events run={run} isCurrent={position.value === opening} />
      <div class="picture">
        <Board
          id="run-board"
          svg={svg}
          describe={describe}
          follows={frame?.taken ?? undefined}
          marks={{
            lit: frame?.taken ? [frame.taken] : [],
            blocking: isAtFault ? [square] : [],
            figure: (number) => (placeInQueue(number) ? `#${placeInQueue(number)}` : undefined),
            moves: 0,
          }}
        />
      </div>
      <div class="stepping" role="group" aria-label="Step through your run">
        <Stepper frames={captions} position={position} overview={ending} />
        <Listing code={code} label="Your code, with this step's line lit" lit={frame ? [frame.line] : []} />
        <Memory frame={frame} />
        <div class="row">
          <Button onClick={() => (position.value = 0)}>
            {skipped > 0 ? "To the first step kept" : "To the start"}
          </Button>
          <Button onClick={() => (position.value = opening)}>
            {square === null ? "To the step shown above" : "To where it goes wrong"}
          </Button>
        </div>
      </div>
    </div>
  );
}

function Events({ run: { sentence, shown }, isCurrent }: { run: RecordedRun; isCurrent: boolean }) {
  return (
    <div>
      <Sentence id="run-sentence" text={sentence} />
      <ol id="run-events" class={isCurrent ? "events current" : "events"}>
        {shown.map(({ line, text, is_earlier: isEarlier }) => (
          <li class={isEarlier ? "quiet" : undefined}>
            {`line ${line}${isEarlier ? ", earlier" : ""}: ${text.replaceAll("`", "")}`}
          </li>
        ))}
      </ol>
    </div>
  );
}

function roleOf(square: number, frame: RunFrame | undefined): string {
  if (frame?.taken === square) return ", taken from the queue";
  return frame?.queue.includes(square) ? ", in the queue" : "";
}

function Memory({ frame }: { frame: RunFrame | undefined }) {
  if (!frame) return null;
  return (
    <>
      {frame.taken !== null && (
        <p id="run-queue" class="quiet">
          {`It is at square ${frame.taken}, in orange. Waiting, and marked #1, #2 and so on in the order queued: ${frame.queue.join(", ") || "none"}.`}
        </p>
      )}
      <ul id="run-variables" class="events" aria-label="Your variables">
        {frame.variables.map(({ name, value, is_written: isWritten }) => (
          <li class={isWritten ? "written" : undefined}>{`${name} = ${value}`}</li>
        ))}
      </ul>
    </>
  );
}
