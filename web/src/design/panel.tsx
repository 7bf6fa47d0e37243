// The Design tab: a board to edit, with odds that follow each edit.

import { Engine } from "../engine/client";
import { boardTextOf, chooseFile } from "../files";
import { RULES } from "../settings";
import { openBoard, players, source } from "../state";
import { Activity } from "../views/activity";
import { Fields } from "../views/fields";
import { Button, Folded } from "../views/words";
import { type Job, useLatest, useWork } from "../work";
import { startAfresh } from "./draft";
import { edit, editor, ordering } from "./editing";
import { pace } from "./form";
import { openList } from "./labels";
import { Length } from "./length";
import { Figures, Jumps } from "./odds";
import { OrderForm } from "./order";
import { isAwaited, packing } from "./printing";
import { heat, Stage } from "./stage";
import "./unfinished";

const analyst = new Engine("deferred");

async function openFile(file: File): Promise<void> {
  const text = await boardTextOf(file);
  startAfresh(() => openBoard(text));
}

/** A file that is dropped on the box of words is a list. */
export function takeFile(file: File, target: EventTarget | null): void {
  if (target instanceof HTMLTextAreaElement) openList(file);
  else void openFile(file);
}

export function Panel() {
  const board = source.value;
  const fields = { players: players.value, pace: pace.value, heat: heat.value === "on" };
  const analyse = (job: Job) => analyst.about(board, "odds", fields, job);
  const analysis = useWork("working out the odds", analyse, [
    board,
    fields.players,
    fields.pace,
    fields.heat,
  ]);
  // A board whose odds are slow, or have been stopped, can be seen and edited all the same.
  const isLate = analysis.isSlow || analysis.isStopped;
  const draw = (job: Job) => editor.about(board, "picture", {}, job);
  const picture = useWork("drawing", isLate ? draw : undefined, [board, isLate]);
  const drawn = useLatest(analysis.value ?? picture.value, isLate && !picture.fault);
  const odds = analysis.value && "Ok" in analysis.value.odds ? analysis.value.odds.Ok : undefined;
  return (
    <div id="design" class="panel three">
      {/* The form is first, so that on a narrow screen no message stands above it to move it. */}
      <section class="card input" aria-labelledby="order-title">
        <h2 id="order-title">Make me a board</h2>
        <OrderForm drawn={drawn} />
        <Folded name="rules" title="Action squares and house rules">
          <Fields id="rules" settings={RULES} heading={drawn} />
        </Folded>
        <div class="row">
          <Button onClick={() => startAfresh(() => openBoard("classic"))}>Classic game</Button>
          <Button onClick={() => edit("clear")}>Clear jumps</Button>
          <Button onClick={() => chooseFile(openFile)}>Open a file</Button>
        </div>
      </section>
      <Stage drawn={drawn} isUnreadable={Boolean(analysis.fault ?? picture.fault)} />
      <Length analysis={analysis} drawn={drawn}>
        <Activity work={analysis} />
        <Activity work={ordering} />
        {isAwaited.value && <Activity work={packing} />}
      </Length>
      <Figures odds={odds} />
      <Jumps odds={odds} />
    </div>
  );
}
