// The Play tab: the board on a classroom's screen, with a die to tap.

import { source } from "../state";
import { Activity } from "../views/activity";
import { NoticeBox } from "../views/notice";
import { TabLink } from "../views/tab-link";
import { Button, Empty } from "../views/words";
import { type Job, useLatest, useWork } from "../work";
import { abandoned, beginAnew, engine, game, names, roll, undo } from "./game";
import { useJourney } from "./journey";
import { Players, showsChances } from "./players";
import { TokenBoard } from "./tokens";
import type { Table } from "./types";

export function Panel() {
  const board = source.value;
  const saved = { ...game.value, names: names.value };
  const chances = showsChances.value === "on";
  const replay = (job: Job) => engine.about(board, "play", { saved, next: null, chances }, job);
  const work = useWork("working out the game", replay, [board, game.value, chances]);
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
  const { title, svg, tokens, turn, winner, last, faces, rolls } = table;
  const leg = useJourney(table);
  const name = (seat: number) => names.value[seat - 1];
  const next = winner ? `${name(winner)} wins!` : `${name(turn ?? 1)} to roll`;
  return (
    <>
      <section class="stage" aria-label="The board">
        {title && <h2>{title}</h2>}
        <TokenBoard svg={svg} tokens={tokens} leg={leg} />
      </section>
      <section class="card" aria-label="The game">
        <div class="throw">
          <Button id="die" onClick={() => roll({ thrown: Math.random() })} isAvailable={!winner}>
            <b aria-hidden="true">{last?.roll ?? "?"}</b>
            Roll
          </Button>
          <p id="turn" class={`seat-${leg?.seat ?? winner ?? turn}`}>
            {leg ? `${name(leg.seat)} moves` : next}
          </p>
        </div>
        <p id="word">
          {!leg && last?.word && (
            <>
              <small>{`For ${name(last.seat)}`}</small>
              <span dir="auto">{last.word}</span>
            </>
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
              <Button onClick={() => roll({ entered: face })} isAvailable={!winner}>
                {face}
              </Button>
            ))}
          </div>
        )}
        <div class="row">
          <Button onClick={undo} isAvailable={rolls.length > 0 || abandoned.value?.board === table.board}>
            Undo
          </Button>
          <Button onClick={beginAnew} isAvailable={rolls.length > 0}>
            New game
          </Button>
          {document.fullscreenEnabled && <Button onClick={toggleFullScreen}>Full screen</Button>}
        </div>
        <Players table={table} />
        <p class="quiet">
          <TabLink to="design">Change the board under Design</TabLink>
        </p>
      </section>
    </>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.getElementById("play")?.requestFullscreen());
}
