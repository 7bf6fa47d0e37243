// Asking for a board of a given length.

import { signal } from "@preact/signals";
import { Engine } from "../engine/client";
import { change, players, source, type Source, state } from "../state";
import { Counter } from "../views/fields";
import { NoticeBox } from "../views/notice";
import { Button, Sentence, useRevealed } from "../views/words";
import { Work } from "../work";
import { adopt, afterEdits } from "./editing";

const SEEDS = 1e9;
const MOST_PLAYERS = 1000;

const engine = new Engine("studio");
const wishes = signal({ mean: "30", ladders: "", snakes: "", tolerance: "", loose: false, keep: false });
/** The board that was last made, and the one that it was made from. */
const made = signal<{ board: Source; base: Source; remark: string } | undefined>(undefined);
export const ordering = new Work<void>();

/** With no `base`, it starts from the board as it is. */
function order(base?: Source): void {
  ordering.clear();
  ordering.start("placing the jumps", async (job) => {
    await afterEdits(async () => {});
    job.signal.throwIfAborted();
    const before = state.value;
    const from = base ?? source.value;
    // The search, and any fault in it, is about the page as it was.
    const stopWatching = state.subscribe((now) => now !== before && ordering.clear());
    job.signal.addEventListener("abort", stopWatching);
    const order = { ...wishes.value, players: players.value, seed: Math.floor(Math.random() * SEEDS) };
    const changed = await engine.about(from, "design", { order }, job);
    adopt(changed);
    made.value = { board: source.value, base: from, remark: `${changed.remark}.` };
    document.querySelector("#design-board")?.scrollIntoView({ block: "nearest" });
  });
}

function text(name: "mean" | "ladders" | "snakes" | "tolerance") {
  const onInput = ({ target }: Event) =>
    (wishes.value = { ...wishes.value, [name]: (target as HTMLInputElement).value.trim() });
  return { name, value: wishes.value[name], autocomplete: "off", onInput };
}

function Tick({ name, label }: { name: "loose" | "keep"; label: string }) {
  const toggle = () => (wishes.value = { ...wishes.value, [name]: !wishes.value[name] });
  return (
    <label class="tick">
      <input type="checkbox" name={name} checked={wishes.value[name]} onChange={toggle} /> {label}
    </label>
  );
}

export function OrderForm() {
  const submit = (event: Event) => {
    event.preventDefault();
    order();
  };
  return (
    <>
      <form id="order" onSubmit={submit}>
        <div class="fields">
          <label>
            {`Mean ${players.value === "1" ? "turns" : "rounds"}`}
            <input {...text("mean")} list="targets" />
          </label>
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
            Ladders <input {...text("ladders")} inputMode="numeric" placeholder="auto" />
          </label>
          <label>
            Snakes <input {...text("snakes")} inputMode="numeric" placeholder="auto" />
          </label>
          <datalist id="targets">
            <option value="least" />
            <option value="most" />
          </datalist>
        </div>
        <Tick name="keep" label="Add to the jumps that are there" />
        <details>
          <summary>More</summary>
          <div class="fields">
            <label>
              Tolerance <input {...text("tolerance")} placeholder="0.01" />
            </label>
          </div>
          <Tick name="loose" label="Loose: jumps may go anywhere" />
        </details>
        <div class="row">
          <button class="primary">Make a board</button>
        </div>
      </form>
      <div id="order-result" ref={useRevealed(ordering.fault)} aria-live="polite">
        {ordering.fault && <NoticeBox notice={ordering.fault} kind="error" />}
      </div>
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
