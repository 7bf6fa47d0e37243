// Undo and redo for every change of the board or its rules that is seen in the Design tab.

import { find, setAvailable } from "../dom";
import { change, state, type State } from "../state";

type Version = Pick<State, "text" | "settings" | "index">;

export class Undo {
  private readonly past: Version[] = [];
  private future: Version[] = [];
  private present: Version = current();

  constructor() {
    find("#undo").onclick = () => this.travel(this.past, this.future);
    find("#redo").onclick = () => this.travel(this.future, this.past);
    addEventListener("keydown", (event) => this.press(event));
  }

  /** Notes the board that the page now has. */
  note(): void {
    const now = current();
    if (
      now.text !== this.present.text ||
      JSON.stringify(now.settings) !== JSON.stringify(this.present.settings)
    ) {
      this.past.push(this.present);
      this.future = [];
      this.present = now;
    }
    setAvailable(find("#undo"), this.past.length > 0);
    setAvailable(find("#redo"), this.future.length > 0);
  }

  private travel(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push(this.present);
    this.present = version;
    change(version);
  }

  private press(event: KeyboardEvent): void {
    // A text field has an undo of its own.
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
    if (state.tab !== "design" || isTyping || !(event.ctrlKey || event.metaKey)) return;
    const key = event.key.toLowerCase();
    if (key === "z" && !event.shiftKey) this.travel(this.past, this.future);
    else if (key === "z" || key === "y") this.travel(this.future, this.past);
    else return;
    event.preventDefault();
  }
}

function current(): Version {
  const { text, settings, index } = state;
  return { text, settings, index };
}
