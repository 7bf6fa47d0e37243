// Asking for a board: what a teacher asks first, and the rest for those who open it.

import { signal } from "@preact/signals";
import { Engine } from "../engine/client";
import type { Control, Drawn, DesignForm } from "../engine/types";
import { SIZE } from "../settings";
import { change, changeSetting, players, source, type Source, state } from "../state";
import { Counter, Fields } from "../views/fields";
import { NoticeBox } from "../views/notice";
import { Button, Folded, Sentence, useRevealed } from "../views/words";
import { Work } from "../work";
import { adopt, afterEdits, edit, editor } from "./editing";
import { labelsOf, TitleAndWords } from "./labels";
import { pace, wish, wishes } from "./wishes";

const SEEDS = 1e9;
const MOST_PLAYERS = 1000;

const engine = new Engine("deferred");
/** The board that was last made, and the one that it was made from. */
const made = signal<{ board: Source; base: Source; remark: string } | undefined>(undefined);
export const ordering = new Work<void>();
let lastSeed = 0;

/** With no `base`, it starts from the board as it is. `given` overrides the fields. */
function order(base?: Source, given: Partial<DesignForm> = {}): void {
  ordering.clear();
  ordering.start("placing the jumps", async (job) => {
    await afterEdits(async () => {});
    job.signal.throwIfAborted();
    const before = state.value;
    // The search, and any fault in it, is about the page as it was.
    const stopWatching = state.subscribe((now) => now !== before && ordering.clear());
    job.signal.addEventListener("abort", stopWatching);
    const from = base ?? source.value;
    const typed = wishes.value.labels;
    const labels = labelsOf(await editor.about(source.value, "picture", {}, job));
    lastSeed = given.seed ?? Math.floor(Math.random() * SEEDS);
    const asked = { ...wishes.value, labels, players: players.value, pace: pace.value, seed: lastSeed };
    const changed = await engine.about(from, "design", { order: { squares: "", ...asked, ...given } }, job);
    adopt(changed);
    if (typed === wishes.value.labels) wish({ labels: null });
    const board = source.value;
    made.value = { board, base: given.squares ? board : from, remark: `${changed.remark}.` };
    document.querySelector("#design-board")?.scrollIntoView({ block: "nearest" });
  });
}

/** The engine has tried what it offers, with the same seed. */
function takeOffer({ name, value }: Control): boolean {
  if (value === null || !["minutes", "squares"].includes(name)) return false;
  if (name === "minutes") wish({ minutes: value });
  order(undefined, { [name]: value, seed: lastSeed });
  return true;
}

/** An empty field takes back a size that a link gave. */
function resize(name: string, value: string): void {
  if (!value) changeSetting(name, "");
  else edit(name === "squares" ? { squares: value } : { columns: value });
}

function text(name: "minutes" | "pace" | "mean" | "ladders" | "snakes" | "tolerance") {
  const onInput = ({ target }: Event) => {
    const value = (target as HTMLInputElement).value.trim();
    // A length is asked for in one way only.
    const other = name === "minutes" ? { mean: "", tolerance: "" } : name === "mean" ? { minutes: "" } : {};
    wish({ ...other, [name]: value });
  };
  return { name, value: wishes.value[name], autocomplete: "off", onInput };
}

function Tick({ name, label }: { name: "loose" | "keep"; label: string }) {
  const toggle = () => wish({ [name]: !wishes.value[name] });
  return (
    <label class="tick">
      <input type="checkbox" name={name} checked={wishes.value[name]} onChange={toggle} /> {label}
    </label>
  );
}

export function OrderForm({ drawn }: { drawn: Drawn | undefined }) {
  const submit = (event: Event) => {
    event.preventDefault();
    order();
  };
  return (
    <>
      <Fields id="size" settings={SIZE} heading={drawn} onChange={resize} />
      <form id="order" class="fields" onSubmit={submit}>
        <label>
          Players
          <Counter
            name="players"
            max={MOST_PLAYERS}
            value={players.value}
            onInput={(players) => change({ players }, "typing")}
          />
        </label>
        <label>
          Minutes <input {...text("minutes")} inputMode="decimal" />
        </label>
      </form>
      <TitleAndWords drawn={drawn} />
      <div class="row">
        <button class="primary" form="order">
          Make a board
        </button>
      </div>
      <div id="order-result" ref={useRevealed(ordering.fault)} aria-live="polite">
        {ordering.fault && <NoticeBox notice={ordering.fault} kind="error" onFollow={takeOffer} />}
      </div>
      <Folded name="order" title="More about the board to make">
        <div class="fields">
          <label>
            Ladders <input {...text("ladders")} form="order" inputMode="numeric" placeholder="auto" />
          </label>
          <label>
            Snakes <input {...text("snakes")} form="order" inputMode="numeric" placeholder="auto" />
          </label>
          <label class="wide">
            Seconds a turn <input {...text("pace")} form="order" inputMode="decimal" placeholder="10" />
          </label>
          <label>
            {`Mean ${players.value === "1" ? "turns" : "rounds"}`}
            <input {...text("mean")} form="order" list="targets" placeholder="by minutes" />
          </label>
          <label>
            Tolerance <input {...text("tolerance")} form="order" placeholder="0.01" />
          </label>
          <datalist id="targets">
            <option value="least" />
            <option value="most" />
          </datalist>
        </div>
        <Tick name="keep" label="Add to the jumps that are there" />
        <Tick name="loose" label="Let jumps go anywhere, however it looks" />
      </Folded>
    </>
  );
}

export function Ordered() {
  if (made.value?.board !== source.value) return null;
  const { base, remark } = made.value;
  return (
    <div id="ordered" class="notice right" role="status">
      <Sentence text={remark} />
      <Button onClick={() => order(base)}>Make another</Button>
    </div>
  );
}
