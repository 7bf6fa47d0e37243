// The Play tab: the board on a classroom's screen, with a die to tap.

import { useSignal } from "@preact/signals";
import { draft } from "../design/draft";
import { source } from "../state";
import { Activity } from "../views/activity";
import { Confirm } from "../views/confirm";
import { NoticeBox } from "../views/notice";
import { TabLink } from "../views/tab-link";
import { Button, Empty, Sentence } from "../views/words";
import { type Job, useLatest, useWork } from "../work";
import { abandoned, beginAnew, engine, games, isRolling, names, roll, seats, undo } from "./game";
import { useJourney } from "./journey";
import { Players, showsChances } from "./players";
import { TokenBoard } from "./tokens";
import type { Table } from "./types";
import { Word } from "./word";

export function Panel() {
  const board = source.value;
  const seating = { games: games.value, seats: seats.value, names: names.value };
  const chances = showsChances.value === "on";
  const replay = (job: Job) => engine.about(board, "play", { seating, next: null, chances }, job);
  const work = useWork("working out the game", replay, [board, ...Object.values(seating), chances]);
  const table = useLatest(work.value, !work.fault);
  return (
    <div id="play" class="panel">
      {table && <Playing table={table} />}
      {work.fault && (
        <Empty text="This board cannot be played.">
          <NoticeBox notice={work.fault} kind="error" />
          <TabLink to="design">Make a board under Design</TabLink>
        </Empty>
      )}
      <div class="dock">
        <Activity work={work} />
      </div>
    </div>
  );
}

function Playing({ table }: { table: Table }) {
  const { title, svg, tokens, turn, winner, last, faces, rolls, warning } = table;
  const leg = useJourney(table);
  const canRoll = !winner && !leg && !isRolling.value;
  const name = (seat: number) => names.value[seat - 1];
  const next = winner ? `${name(winner)} wins!` : `${name(turn ?? 1)} to roll`;
  return (
    <>
      <section class="stage" aria-label="The board">
        {title && <h2>{title}</h2>}
        {warning && <Sentence id="warning" class="notice error" text={warning} />}
        {!draft.value.isPlaced && (
          <p id="unplaced" class="notice note">
            The words that were typed are not on this board.{" "}
            <TabLink to="design">See why under Design</TabLink>
          </p>
        )}
        <TokenBoard svg={svg} tokens={tokens} leg={leg} />
      </section>
      <section class="card" aria-label="The game">
        <div>
          <div class="throw">
            <Button id="die" onClick={() => roll({ thrown: Math.random() })} isAvailable={canRoll}>
              <b aria-hidden="true">{last?.roll ?? "?"}</b>
              Roll
            </Button>
            <p id="turn" class={`seat-${leg?.seat ?? winner ?? turn}`}>
              {leg ? `${name(leg.seat)} moves` : next}
            </p>
          </div>
          <p id="word" class={table.has_answers ? "with-answers" : undefined}>
            {!leg && last?.word && (
              <Word key={rolls.length} player={name(last.seat)} word={last.word} answer={last.answer} />
            )}
          </p>
          <p id="move" aria-hidden="true">
            {!leg && last?.sentence}
          </p>
          <p id="announcement" class="unseen" role="status">
            {last && `${last.announcement} ${next}`}
          </p>
          {faces.length > 0 && (
            <div id="faces" class="row" role="group" aria-label="The roll of a real die">
              <span class="quiet">With a real die, tap its roll:</span>
              {faces.map((face) => (
                <Button onClick={() => roll({ entered: face })} isAvailable={canRoll}>
                  {face}
                </Button>
              ))}
            </div>
          )}
        </div>
        <div>
          <div class="row">
            <Button
              onClick={() => undo(table)}
              isAvailable={rolls.length > 0 || abandoned.value?.board === table.board}
            >
              Undo
            </Button>
            <NewGame table={table} />
            {document.fullscreenEnabled && <Button onClick={toggleFullScreen}>Full screen</Button>}
          </div>
          <Players table={table} />
          <p class="quiet">
            <TabLink to="design">Change the board under Design</TabLink>
          </p>
        </div>
      </section>
    </>
  );
}

function NewGame({ table }: { table: Table }) {
  const isAsking = useSignal(false);
  const press = () => (table.winner ? beginAnew(table) : (isAsking.value = true));
  const answer = (isYes: boolean) => {
    isAsking.value = false;
    if (isYes) beginAnew(table);
  };
  return (
    <>
      <Button onClick={press} isAvailable={table.rolls.length > 0}>
        New game
      </Button>
      {isAsking.value && (
        <Confirm
          question="End this game?"
          reason="Nobody has won yet. Every token goes back to the start."
          yes="End the game"
          no="Keep playing"
          onAnswer={answer}
        />
      )}
    </>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.getElementById("play")?.requestFullscreen());
}
