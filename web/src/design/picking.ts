// Turns clicks, taps, drags and keys on the board into edits.
//
// Every edit is two squares. The first picks up the end of a jump that is there, or else begins a
// new jump, and the second puts that end down.

import { type Board, squareAt } from "../board";
import { find, setAvailable } from "../dom";
import type { Edit, Jump } from "../engine/types";

const IDLE =
  "Choose two squares to join them. Choose either end of a snake or a ladder to move or remove it.";

export class Picking {
  private jumps: Jump[] = [];
  private picked?: number;
  /** Where a mouse or a pen went down. A finger that moves scrolls the page. */
  private dragStart?: number;

  constructor(
    private readonly board: Board,
    private readonly edit: (edit: Edit) => void,
  ) {
    const { frame } = board;
    frame.addEventListener("click", ({ target }) => this.choose(squareAt(target)));
    frame.addEventListener("keydown", (event) => this.press(event));
    frame.addEventListener("pointerdown", ({ target, pointerType, button }) => {
      this.dragStart = pointerType === "touch" || button !== 0 ? undefined : squareAt(target);
    });
    frame.addEventListener("pointerover", ({ target, buttons }) => {
      const isDragging = buttons === 1 && this.dragStart !== undefined && squareAt(target) !== this.dragStart;
      if (isDragging) this.pick(this.dragStart);
    });
    frame.addEventListener("pointerup", ({ target }) => {
      const end = squareAt(target);
      if (this.dragStart !== undefined && end !== undefined && end !== this.dragStart) {
        this.pick(this.dragStart);
        this.choose(end);
      }
      this.dragStart = undefined;
    });
    find("#remove").onclick = () => this.remove(this.picked);
  }

  /** Call it before the board is shown, and `redraw` after. */
  setJumps(jumps: Jump[]): void {
    this.jumps = jumps;
  }

  describe(square: number): string {
    const jump = this.jumpAt(square);
    return jump ? `Square ${square}, ${named(jump)}` : `Square ${square}`;
  }

  /** A square that was chosen while the board was being drawn stays chosen. */
  redraw(): void {
    this.pick(this.picked && this.picked <= this.board.squares.length ? this.picked : undefined);
  }

  pick(square: number | undefined): void {
    this.picked = square;
    const jump = this.jumpAt(square);
    this.board.squares.forEach((each, at) => {
      each.classList.toggle("lit", at + 1 === square);
      each.ariaPressed = String(at + 1 === square);
    });
    for (const drawn of this.board.all(".jump")) {
      drawn.classList.toggle("faint", jump !== undefined && Number(drawn.dataset.from) !== jump.from);
    }
    setAvailable(find("#remove"), jump !== undefined);
    find("#instruction").textContent = this.instruction(square, jump);
  }

  private instruction(square: number | undefined, jump: Jump | undefined): string {
    if (square === undefined) return this.board.squares.length > 0 ? IDLE : "";
    if (jump) return `Choose a new square for this end of the ${named(jump)}, or remove it. Escape lets go.`;
    return `From ${square}, choose a higher square for a ladder or a lower one for a snake. Escape lets go.`;
  }

  private jumpAt(square: number | undefined): Jump | undefined {
    return this.jumps.find(({ from }) => from === square) ?? this.jumps.find(({ to }) => to === square);
  }

  private choose(square: number | undefined): void {
    if (square === undefined) return;
    const first = this.picked;
    this.pick(first === undefined ? square : undefined);
    if (first === undefined || first === square) return;
    const jump = this.jumpAt(first);
    if (!jump) return this.edit({ add: [String(first), String(square)] });
    const [from, to] = jump.from === first ? [square, jump.to] : [jump.from, square];
    this.edit({ remove: String(jump.from), add: [String(from), String(to)] });
  }

  private remove(square: number | undefined): void {
    const jump = this.jumpAt(square);
    if (!jump) return;
    this.pick(undefined);
    this.edit({ remove: String(jump.from) });
  }

  private press(event: KeyboardEvent): void {
    const square = squareAt(event.target);
    if (event.key === "Enter" || event.key === " ") this.choose(square);
    else if (event.key === "Delete" || event.key === "Backspace") this.remove(this.picked ?? square);
    else if (event.key === "Escape") this.pick(undefined);
    else return;
    event.preventDefault();
  }
}

function named({ kind, from, to }: Jump): string {
  return `${kind} from ${from} to ${to}`;
}
