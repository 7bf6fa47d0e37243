// Turns clicks, taps, drags and keys on the board into edits.
//
// Every edit is two squares. The first picks up the end of a jump that is there, or else begins a
// new jump, and the second puts that end down.

import { signal } from "@preact/signals";
import type { HTMLAttributes } from "preact";
import type { Jump } from "../engine/types";
import { source } from "../state";
import { commitTyping } from "../views/fields";
import { squareAt } from "../views/squares";
import { edit, isReworded } from "./editing";

const IDLE =
  "Choose two squares to join them. Choose either end of a snake or a ladder to move or remove it.";

export const picked = signal<number | undefined>(undefined);
/** Where a mouse or a pen went down. A finger that moves scrolls the page. */
let dragStart: number | undefined;

/** Whether the chosen square's word has been typed in. Then the next square is for the next word. */
export const isWriting = signal(false);

picked.subscribe(() => (isWriting.value = false));
source.subscribe((board) => isReworded(board) || (picked.value = undefined));

export function jumpAt(square: number | undefined, jumps: Jump[]): Jump | undefined {
  return jumps.find(({ from }) => from === square) ?? jumps.find(({ to }) => to === square);
}

export function named({ kind, from, to }: Jump): string {
  return `${kind} from ${from} to ${to}`;
}

export function instruction(square: number | undefined, jump: Jump | undefined): string {
  if (square === undefined) return IDLE;
  if (jump) return `Choose a new square for this end of the ${named(jump)}, or remove it. Escape lets go.`;
  return `From ${square}, choose a higher square for a ladder or a lower one for a snake. Escape lets go.`;
}

export function remove(jump: Jump | undefined): void {
  if (!jump) return;
  picked.value = undefined;
  edit({ remove: String(jump.from) });
}

function choose(square: number | undefined): void {
  if (square === undefined) return;
  commitTyping();
  const first = isWriting.value ? undefined : picked.value;
  picked.value = first === undefined ? square : undefined;
  if (first !== undefined && first !== square) edit({ join: [first, square] });
}

export function handlersFor(jumps: Jump[]): HTMLAttributes<HTMLDivElement> {
  return {
    onClick: ({ target }) => choose(squareAt(target)),
    onPointerDown({ target, pointerType, button }) {
      dragStart = pointerType === "touch" || button !== 0 ? undefined : squareAt(target);
    },
    onPointerOver({ target, buttons }) {
      if (buttons === 1 && dragStart !== undefined && squareAt(target) !== dragStart)
        picked.value = dragStart;
    },
    onPointerUp({ target }) {
      const end = squareAt(target);
      if (dragStart !== undefined && end !== undefined && end !== dragStart) {
        picked.value = dragStart;
        choose(end);
      }
      dragStart = undefined;
    },
    onKeyDown(event) {
      const square = squareAt(event.target);
      if (event.key === "Enter" || event.key === " ") choose(square);
      else if (event.key === "Delete" || event.key === "Backspace")
        remove(jumpAt(picked.value ?? square, jumps));
      else if (event.key === "Escape") picked.value = undefined;
      else return;
      event.preventDefault();
    },
  };
}
