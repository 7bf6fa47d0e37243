// The Solve tab: a paste, its answer, and why.

import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Reading, Solved, Story } from "../engine/types";
import { change, howChanged, source, type Source } from "../state";
import { Activity } from "../views/activity";
import { Counter } from "../views/fields";
import { ProofView } from "../views/proof";
import { usePosition } from "../views/stepper";
import { Button, Empty } from "../views/words";
import { useWork, type Work } from "../work";
import { Claim } from "./claim";
import { engine } from "./engine";
import { Paste } from "./paste";
import { ProposalText, ProposedBoard, Undrawn } from "./proposal";
import { Search } from "./search";

export function Panel() {
  const board = source.value;
  const isBlank = typeof board.text === "string" && !board.text.trim();
  const solving = useWork(
    "reading the text",
    isBlank ? undefined : (job) => engine.about(board, "solve", {}, job),
    [board],
  );
  const solved = solving.value?.kind === "solved" ? solving.value : undefined;
  const proposal = solving.value?.kind === "proposed" ? solving.value : undefined;
  const story = solved?.board;
  const fault = solving.fault ?? solved?.fault ?? undefined;
  const drawing = story && "Ok" in story.drawing ? story.drawing.Ok : undefined;
  const position = usePosition(drawing?.frames);
  const lead = useAnswerInSight(board, fault ? undefined : solving.value);
  return (
    <div id="solve" class="panel three">
      <Paste story={story} fault={fault} marked={fault ?? proposal?.notice} />
      <section ref={lead} class="card lead" aria-labelledby="answer-title" tabIndex={-1}>
        {proposal ? <ProposalText proposal={proposal} /> : <h2 id="answer-title">Fewest moves</h2>}
        <p class="figure" hidden={proposal !== undefined}>
          <output name="moves" aria-labelledby="answer-title">
            {story?.moves}
          </output>
        </p>
        <p id="solve-summary" class="quiet">
          {story?.name && `${story.name}: `}
          {story?.summary}
        </p>
        <Batch board={board} fresh={solved} isComing={!solving.fault} />
      </section>
      <section class="stage" aria-label="The board and its search">
        {proposal && <ProposedBoard proposal={proposal} />}
        {drawing && <Search drawing={drawing} position={position} />}
        {!proposal && !drawing && <NoBoard solving={solving} story={story} isBlank={isBlank} />}
      </section>
      {story && <Why story={story} frames={drawing?.frames.length ?? 0} position={position} />}
      <div class="dock">
        <Activity work={solving} />
      </div>
    </div>
  );
}

/** For the answer's card, which on a phone lies below the paste and its fields. */
function useAnswerInSight(board: Source, reading: Reading | undefined) {
  const card = useRef<HTMLElement>(null);
  const answered = useRef(board);
  useEffect(() => {
    const before = answered.current;
    if (!reading || before === board) return;
    answered.current = board;
    const focused = document.activeElement;
    // The visitor has gone on from the field that was changed to another.
    const name = focused?.matches("#solve-settings [name]") && focused.getAttribute("name");
    if (howChanged() !== "step" || (name && before.settings[name] === board.settings[name])) return;
    // The button that asked for it may have gone, and taken the keyboard's place with it.
    if (focused === document.body) card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [reading]);
  return card;
}

function NoBoard({ solving, story, isBlank }: { solving: Work<Reading>; story?: Story; isBlank: boolean }) {
  if (isBlank) return <Empty text="Paste a board, or choose an example, and it is drawn here." />;
  if (solving.fault)
    return <Empty text="There is no board to draw until the text and its settings can be read." />;
  if (story && "Err" in story.drawing) return <Undrawn reason={story.drawing.Err} />;
  if (!solving.isStopped) return <Empty text="Working on it." />;
  return (
    <Empty text="Stopped.">
      <Button onClick={solving.again}>Try again</Button>
    </Empty>
  );
}

/** It stays while another board of the same text is worked out, since its number may be half typed. */
function Batch({ board, fresh, isComing }: { board: Source; fresh?: Solved; isComing: boolean }) {
  const last = useRef<{ board: Source; solved: Solved } | null>(null);
  if (fresh && fresh !== last.current?.solved) last.current = { board, solved: fresh };
  const isSameText =
    last.current?.board.text === board.text && last.current.board.settings === board.settings;
  const solved = fresh ?? (isSameText && isComing ? last.current?.solved : undefined);
  if (!solved || solved.count < 2) return null;
  const { answers, count } = solved;
  const cut = `The first ${answers.length.toLocaleString("en")} answers; the command gives them all`;
  return (
    <div>
      <label class="inline">
        Board
        <Counter
          name="number"
          max={count}
          value={String(Math.min(board.index + 1, count))}
          onInput={(number) => change({ index: Number(number) - 1 }, "typing")}
        />
        <span id="batch-count">{`of ${count.toLocaleString("en")}`}</span>
      </label>
      <label class="stacked">
        {answers.length < count ? cut : "Every answer, one a line"}
        <textarea id="batch-answers" rows={3} readOnly value={answers.join("\n")} />
      </label>
    </div>
  );
}

function Why({ story, frames, position }: { story: Story; frames: number; position: Signal<number> }) {
  // The last frames are the route's steps.
  const first = frames - story.proof.steps.length - story.proof.steps_left_out;
  const show = (step: number) => {
    position.value = first + step;
    document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <section class="card more" aria-labelledby="why-title">
      <h2 id="why-title">Why</h2>
      <ProofView
        proof={story.proof}
        onChoose={frames > 0 ? show : undefined}
        current={position.value - first}
      />
      <Claim />
      <details>
        <summary>How the squares are numbered</summary>
        <p>{story.numbering}</p>
      </details>
    </section>
  );
}
