// The engine's picture of a board, with squares that the keyboard can reach.

import { Picture } from "./picture";

const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function squareAt(target: EventTarget | null): number | undefined {
  return target instanceof SVGElement && target.dataset.square ? Number(target.dataset.square) : undefined;
}

/** The whole board is one tab stop, and the arrow keys do the rest. */
export class Board {
  /** In order, so square 1 is the first. */
  squares: SVGRectElement[] = [];
  private current = 1;
  private readonly picture: Picture;

  constructor(
    readonly frame: HTMLElement,
    private readonly role: "img" | "button",
  ) {
    this.picture = new Picture(frame);
    frame.addEventListener("focusin", ({ target }) => this.makeCurrent(squareAt(target)));
    frame.addEventListener("keydown", (event) => this.followArrow(event));
  }

  show(svg: string, describe: (square: number) => string): void {
    const hadFocus = this.frame.contains(document.activeElement);
    this.picture.show(svg);
    this.squares = this.all(".square");
    for (const added of this.all(".square:not([role])"))
      Object.assign(added, { role: this.role, tabIndex: -1 });
    for (const added of this.all(".board > :not(.square, [aria-hidden])")) added.ariaHidden = "true";
    this.makeCurrent(Math.min(this.current, this.squares.length));
    if (hadFocus) this.squares[this.current - 1].focus({ preventScroll: true });
    this.squares.forEach((square, at) => (square.ariaLabel = describe(at + 1)));
  }

  /** Puts something else where the board would be. */
  showInstead(content: Node): void {
    this.squares = [];
    this.picture.showInstead(content);
  }

  all<Found extends SVGElement>(selector: string): Found[] {
    return [...this.frame.querySelectorAll<Found>(selector)];
  }

  private makeCurrent(square: number | undefined): void {
    if (square === undefined) return;
    this.squares[this.current - 1]?.setAttribute("tabindex", "-1");
    this.current = square;
    this.squares[square - 1].tabIndex = 0;
  }

  private followArrow(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey || !(event.target instanceof SVGElement)) return;
    const row = Number(event.target.dataset.row) + arrow[0];
    const column = Number(event.target.dataset.column) + arrow[1];
    this.all(`.square[data-row="${row}"][data-column="${column}"]`)[0]?.focus();
    event.preventDefault();
  }
}
