// Asking for a board: what a teacher asks first, and the rest for those who open it.

import { signal } from "@preact/signals";
import { Engine } from "../engine/client";
import type { Control, DesignForm, Drawn, Notice } from "../engine/types";
import { SIZE } from "../settings";
import { change, changeSetting, players, source, type Source, state } from "../state";
import { commitTyping, Counter, Fields } from "../views/fields";
import { NoticeBox } from "../views/notice";
import { Button, Folded, Sentence, Tick, useRevealed } from "../views/words";
import { plainNotice } from "../work";
import { amend, draft, wordsOf } from "./draft";
import { adopt, afterEdits, edit, listFault, ordering } from "./editing";
import { fillIn, form, pace } from "./form";
import { TitleAndWords } from "./labels";

const SEEDS = 1e9;
const MOST_PLAYERS = 1000;

const engine = new Engine("deferred");
/** The board that was last made, and the one that it was made from. */
const made = signal<{ board: Source; base: Source; remark: string; note: Notice | null } | undefined>(
  undefined,
);
let lastSeed = 0;

/** With no `base`, it starts from the board as it is. `given` overrides the fields. */
function order(base?: Source, given: Partial<DesignForm> = {}): void {
  // A size that is still being typed is an edit, which would cancel the search.
  commitTyping();
  ordering.clear();
  ordering.start("placing the jumps", (job) =>
    afterEdits(async (board) => {
      job.signal.throwIfAborted();
      const [before, asked] = [state.value, draft.value];
      // The search, and any fault in it, is about the page as it was.
      const stopWatching = state.subscribe((now) => now !== before && ordering.clear());
      job.signal.addEventListener("abort", stopWatching);
      lastSeed = given.seed ?? Math.floor(Math.random() * SEEDS);
      const fields = { ...form.value, players: players.value, pace: pace.value, seed: lastSeed };
      const order = { ...fields, squares: "", any_size: asked.sizeFollows, ...given };
      const from = base ?? board;
      const reply = await engine.about(from, "design", { order, words: wordsOf(asked) }, job);
      // Words that were typed meanwhile are yet to go on.
      const isPlaced = draft.value.list === asked.list && draft.value.fill === asked.fill;
      adopt(reply.source, isPlaced ? { isPlaced, remark: asked.remark ?? reply.list_remark } : { isPlaced });
      const next = order.keep && !given.squares ? from : source.value;
      made.value = { board: source.value, base: next, remark: `${reply.summary}.`, note: reply.note };
      document.querySelector("#design-board")?.scrollIntoView({ block: "nearest" });
    }),
  );
}

/** The engine has tried what it offers, with the same seed. */
function takeOffer({ name, value }: Control): boolean {
  if (value === null || !["minutes", "squares"].includes(name)) return false;
  if (name === "minutes") fillIn({ minutes: value });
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
    fillIn({ ...other, [name]: value });
  };
  return { name, value: form.value[name], autocomplete: "off", onInput };
}

function tick(name: "loose" | "keep") {
  return { name, isOn: form.value[name], onToggle: () => fillIn({ [name]: !form.value[name] }) };
}

export function OrderForm({ drawn }: { drawn: Drawn | undefined }) {
  const submit = (event: Event) => {
    event.preventDefault();
    order();
  };
  return (
    <>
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
      <Fields id="size" settings={SIZE} heading={drawn} onChange={resize} />
      <Tick
        name="any_size"
        label="Let the size follow"
        isOn={draft.value.sizeFollows}
        onToggle={() => amend({ sizeFollows: !draft.value.sizeFollows })}
      />
      <TitleAndWords drawn={drawn} />
      <div class="row">
        <button class="primary" form="order">
          Make a board
        </button>
      </div>
      {/* Messages stand below the button, so that none moves it during a click. */}
      <div id="list-result" aria-live="polite">
        {listFault.value && <NoticeBox notice={listFault.value} kind="error" />}
        {draft.value.remark?.split("\n").map((line) => (
          <NoticeBox notice={plainNotice(line)} kind="note" />
        ))}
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
        <Tick {...tick("keep")} label="Add to the jumps that are there" />
        <Tick {...tick("loose")} label="Let jumps go anywhere, however it looks" />
      </Folded>
    </>
  );
}

export function Ordered() {
  if (made.value?.board !== source.value) return null;
  const { base, remark, note } = made.value;
  return (
    <div id="ordered" class="notice right" role="status">
      <Sentence text={remark} />
      {note && <NoticeBox notice={note} kind="note" onFollow={takeOffer} />}
      <Button onClick={() => order(base)}>Make another</Button>
    </div>
  );
}
