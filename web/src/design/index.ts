// The Design tab: a board to edit, with odds that follow each edit.

import { Activity } from "../activity";
import { Board } from "../board";
import { button, element, fill, find } from "../dom";
import { Engine, plainNotice } from "../engine/client";
import type { Analysed, Drawn, Edit, Notice } from "../engine/types";
import type { Panel } from "../main";
import { notice } from "../notices";
import { showInForce } from "../settings";
import { change, recall, remember, state } from "../state";
import { Glance } from "./glance";
import { figures, jumpTable } from "./odds";
import { setUpOrders } from "./order";
import { setUpOutput } from "./output";
import { Picking } from "./picking";
import { Undo } from "./undo";

const HEAT_KEY = "ladders.heat";

export function setUpDesign(): Panel {
  return new Design();
}

const field = (name: string) => find<HTMLInputElement>(`#design [name="${name}"]`);

class Design {
  private readonly engine = new Engine("studio");
  /** Apart, so that an edit never waits for the odds of the board before it. */
  private readonly editor = new Engine("studio");
  private readonly board = new Board(find("#design-board"), "button");
  private readonly picking = new Picking(this.board, (edit) => this.edit(edit));
  private readonly undo = new Undo();
  private readonly glance = new Glance();
  private readonly heat = find<HTMLInputElement>("#heat");
  private readonly activity = new Activity(
    find("#odds-activity"),
    () => this.stop(),
    () => this.showWithoutOdds(),
  );
  private edits = Promise.resolve();
  /** Whether the odds of the board that the page now has are late. */
  private isWaiting = false;
  /** What the last edit had to say, which is shown with its odds. */
  private remark: string | null = null;

  constructor() {
    this.engine.onProgress = (stage) => this.activity.report(stage);
    this.heat.checked = recall(HEAT_KEY) === "on";
    this.heat.onchange = () => {
      remember(HEAT_KEY, this.heat.checked ? "on" : "off");
      void this.refresh();
    };
    field("players").oninput = () =>
      field("players").value && change({ players: field("players").value }, "typing");
    // A field that is left empty goes back to the number in force.
    field("players").onchange = () => (field("players").value = state.players);
    field("squares").onchange = () => this.edit({ squares: field("squares").value });
    field("columns").onchange = () => this.edit({ columns: field("columns").value });
    find("#clear").onclick = () => this.edit({ clear: true });
    find("#use-classic").onclick = useClassic;
    find("#add-jump").onsubmit = (event) => {
      event.preventDefault();
      this.edit({ add: [field("from").value, field("to").value] });
    };
    setUpOrders(() => this.edits);
    setUpOutput((fault) => this.refuse(fault));
    // Any request starts the worker, so that the first edit is as quick as the rest.
    void this.editor.call({ job: "languages" });
  }

  async refresh(): Promise<void> {
    this.undo.note();
    field("players").value = state.players;
    fill(find("#order-unit"), state.players === "1" ? "turns" : "rounds");
    this.picking.pick(undefined);
    if (this.isWaiting) this.showWithoutOdds();
    this.activity.begin("working out the odds");
    const reply = await this.engine.aboutBoard("odds", { players: state.players, heat: this.heat.checked });
    if (!reply) return;
    this.activity.end();
    this.isWaiting = false;
    this.showBoard("Ok" in reply ? reply.Ok : undefined);
    if ("Ok" in reply) return this.showOdds(reply.Ok);
    this.showNoOdds();
    this.refuse(reply.Err);
  }

  /** A board whose odds are slow, or have been stopped, can be seen and edited all the same. */
  private showWithoutOdds(): void {
    this.isWaiting = true;
    this.showNoOdds();
    fill(find("#design-notices"));
    this.edits = this.edits.then(async () => {
      const reply = await this.editor.aboutBoard("picture", {});
      if (this.isWaiting && reply && "Ok" in reply) this.showBoard(reply.Ok);
    });
  }

  /** Each edit is made to the board that the one before it left. */
  private edit(edit: Edit): void {
    this.edits = this.edits.then(async () => {
      const reply = await this.editor.aboutBoard("edit", { edit });
      if (!reply) return;
      if ("Err" in reply) return this.refuse(reply.Err);
      this.remark = reply.Ok.remark;
      this.picking.setJumps(reply.Ok.jumps);
      change({ text: reply.Ok.text, settings: {}, index: 0 });
    });
  }

  private refuse(fault: Notice): void {
    fill(find("#design-notices"), notice(fault, "error"));
    this.glance.show(fault.text, "error");
  }

  private stop(): void {
    this.engine.stop();
    fill(
      find("#design-notices"),
      element(
        "p",
        {},
        "Stopped. ",
        button("Try again", () => this.refresh()),
      ),
    );
  }

  private showBoard(drawn: Drawn | undefined): void {
    this.showHeading(drawn);
    fill(find("#heat-key"), drawn?.heat_key);
    this.picking.setJumps(drawn?.jumps ?? []);
    if (!drawn) {
      const text = element("p", {}, "There is no board to draw. Fix its text or its rules, or start afresh.");
      this.board.showInstead(
        element("div", { className: "empty" }, text, button("Use the classic board", useClassic)),
      );
    } else if ("Ok" in drawn.svg) {
      this.board.show(drawn.svg.Ok, (square) => this.picking.describe(square));
    } else {
      this.board.showInstead(element("div", { className: "empty" }, notice(drawn.svg.Err, "note")));
    }
    this.picking.redraw();
  }

  private showHeading(drawn: Drawn | undefined): void {
    fill(find("#design-summary"), drawn?.name && `${drawn.name}: `, drawn?.summary);
    if (!drawn) return;
    showInForce(drawn);
    field("squares").value = drawn.settings.squares;
    field("columns").value = drawn.settings.columns;
  }

  private showNoOdds(): void {
    for (const part of ['output[name="length"]', "#length-unit", "#odds", "#jumps"]) fill(find(part));
    this.glance.clear();
  }

  private showOdds(analysed: Analysed): void {
    const { odds } = analysed;
    const remarks = [...(this.remark ? [this.remark] : []), ...("Ok" in odds ? odds.Ok.remarks : [])];
    const notes = [...remarks.map(plainNotice), ...analysed.notes];
    this.remark = null;
    fill(
      find("#design-notices"),
      "Err" in odds && notice(odds.Err, "error"),
      ...notes.map((note) => notice(note, "note")),
    );
    if ("Err" in odds) {
      this.showNoOdds();
      return this.glance.show(odds.Err.text, "error");
    }
    this.glance.show([`${odds.Ok.length} ${odds.Ok.unit}.`, ...remarks].join(" "), "right");
    fill(find('output[name="length"]'), odds.Ok.length);
    fill(find("#length-unit"), odds.Ok.unit);
    fill(find("#odds"), ...figures(odds.Ok));
    const jumps = find("#jumps");
    const hadFocus = jumps.contains(document.activeElement);
    fill(
      jumps,
      jumpTable(odds.Ok, (remove) => this.edit({ remove })),
    );
    if (hadFocus) (jumps.querySelector<HTMLElement>(".scroll") ?? field("from")).focus();
  }
}

function useClassic(): void {
  change({ text: "classic", settings: {}, index: 0 });
}
