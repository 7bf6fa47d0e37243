// Asking for a board of a given length.

import { Activity } from "../activity";
import { fill, find, sentence } from "../dom";
import { Engine } from "../engine/client";
import { notice } from "../notices";
import { change, onChange, state } from "../state";

const SEEDS = 1e9;

/** `edits` gives what settles once every edit begun has been made. */
export function setUpOrders(edits: () => Promise<void>): void {
  const engine = new Engine("studio");
  const form = find<HTMLFormElement>("#order");
  const result = find("#order-result");
  const ordered = find("#ordered");
  const activity = new Activity(find("#order-activity"), () => engine.stop());
  engine.onProgress = (stage) => activity.report(stage);
  // The search is for the board as it was.
  onChange(() => {
    engine.stop();
    activity.end();
    fill(result);
    ordered.hidden = true;
  });
  form.onsubmit = async (event) => {
    event.preventDefault();
    // Pressing the button may itself have ended an edit of the size.
    await edits();
    const fields = new FormData(form);
    const text = (name: string) => String(fields.get(name)).trim();
    fill(result);
    activity.begin("placing the jumps");
    const order = {
      mean: text("mean"),
      players: state.players,
      ladders: text("ladders"),
      snakes: text("snakes"),
      tolerance: text("tolerance"),
      loose: fields.has("loose"),
      keep: fields.has("keep"),
      seed: Math.floor(Math.random() * SEEDS),
    };
    const reply = await engine.aboutBoard("design", { order });
    if (!reply) return;
    activity.end();
    if ("Err" in reply) return fill(result, notice(reply.Err, "error")).scrollIntoView({ block: "nearest" });
    change({ text: reply.Ok.text, settings: {}, index: 0 });
    ordered.hidden = false;
    fill(find("#order-remark"), sentence(`${reply.Ok.remark}.`));
    find("#design-board").scrollIntoView({ block: "nearest" });
  };
}
