// The Design tab: a board to edit, with odds that follow each edit.

import { useRef } from "preact/hooks";
import { Engine } from "../engine/client";
import { chooseFile, openBoardFile } from "../files";
import { RULES, SIZE } from "../settings";
import { changeSetting, openBoard, players, source } from "../state";
import { Activity } from "../views/activity";
import { Fields, Overrides } from "../views/fields";
import { Button } from "../views/words";
import { type Job, useWork } from "../work";
import { edit, editor } from "./editing";
import { Length } from "./length";
import { Figures, Jumps } from "./odds";
import { OrderForm, ordering } from "./order";
import { heat, Stage } from "./stage";

const analyst = new Engine("studio");

export function Panel() {
  const board = source.value;
  const fields = { players: players.value, heat: heat.value === "on" };
  const analyse = (job: Job) => analyst.about(board, "odds", fields, job);
  const analysis = useWork("working out the odds", analyse, [board, fields.players, fields.heat]);
  // A board whose odds are slow, or have been stopped, can be seen and edited all the same.
  const isLate = analysis.isSlow || analysis.isStopped;
  const draw = (job: Job) => editor.about(board, "picture", {}, job);
  const picture = useWork("drawing", isLate ? draw : undefined, [board, isLate]);
  const drawn = useLatest(analysis.value ?? picture.value, isLate && !picture.fault);
  const odds = analysis.value && "Ok" in analysis.value.odds ? analysis.value.odds.Ok : undefined;
  return (
    <div id="design" class="panel three">
      <Stage drawn={drawn} isUnreadable={Boolean(analysis.fault ?? picture.fault)} />
      <Length analysis={analysis} drawn={drawn}>
        <Activity work={analysis} />
        <Activity work={ordering} />
      </Length>
      <section class="card input" aria-labelledby="order-title">
        <h2 id="order-title">Make me a board</h2>
        <OrderForm />
        <h2>Size</h2>
        <Fields id="size" settings={SIZE} heading={drawn} onChange={resize} />
        <div class="row">
          <Button onClick={() => openBoard("classic")}>Classic game</Button>
          <Button onClick={() => edit("clear")}>Clear jumps</Button>
          <Button onClick={() => chooseFile(openBoardFile)}>Open a file</Button>
        </div>
        <h2>Rules</h2>
        <Fields id="rules" settings={RULES} heading={drawn} />
        <Overrides />
      </section>
      <Figures odds={odds} />
      <Jumps odds={odds} />
    </div>
  );
}

/** Keeps the last board up until the next is drawn, so that the keyboard keeps its place in it. */
function useLatest<T>(value: T | undefined, isComing: boolean): T | undefined {
  const latest = useRef(value);
  if (value || !isComing) latest.current = value;
  return latest.current;
}

/** An empty field takes back a size that a link gave. */
function resize(name: string, value: string): void {
  if (!value) changeSetting(name, "");
  else edit(name === "squares" ? { squares: value } : { columns: value });
}
