// The engine's picture of a board as something to mark, and to move about in by keyboard.

import { Picture } from "./picture";

const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** From a square's lower right corner to its figure. */
const INSET = 5;

/** What is shown on a board besides the board. */
export interface Marks {
  lit?: number[];
  blocking?: number[];
  /** A square that has a figure is tinted as reached. */
  figure?: (square: number) => string | undefined;
  /** The squares whose jumps stand out. The rest are faint. */
  jumps?: number[];
  /** How many moves of the route are shown. */
  moves?: number;
}

export function squareAt(target: EventTarget | null): number | undefined {
  return target instanceof SVGElement && target.dataset.square ? Number(target.dataset.square) : undefined;
}

/** The whole board is one tab stop, and the arrow keys do the rest. */
export class Squares {
  /** In order, so square 1 is the first. */
  all: SVGRectElement[] = [];
  private current = 1;
  private figures: SVGTextElement[] = [];
  private readonly picture: Picture;

  constructor(
    private readonly frame: HTMLElement,
    private readonly role: "img" | "button",
  ) {
    this.picture = new Picture(frame);
    frame.addEventListener("focusin", ({ target }) => this.makeCurrent(squareAt(target)));
    frame.addEventListener("keydown", (event) => this.followArrow(event));
  }

  show(svg: string): void {
    const hadFocus = this.frame.contains(document.activeElement);
    this.picture.show(svg);
    this.all = this.parts(".square");
    for (const added of this.parts(".square:not([role])"))
      Object.assign(added, { role: this.role, tabIndex: -1 });
    for (const added of this.parts(".board > :not(.square, [aria-hidden])")) added.ariaHidden = "true";
    this.makeCurrent(Math.min(this.current, this.all.length));
    if (hadFocus) this.all[this.current - 1].focus({ preventScroll: true });
  }

  mark({ lit = [], blocking = [], figure, jumps, moves = Infinity }: Marks): void {
    for (const old of this.figures.splice(0)) old.remove();
    this.all.forEach((square, at) => {
      const text = figure?.(at + 1);
      const isLit = lit.includes(at + 1);
      square.classList.toggle("reached", text !== undefined);
      square.classList.toggle("lit", isLit);
      square.classList.toggle("blocking", blocking.includes(at + 1));
      if (this.role === "button") square.ariaPressed = String(isLit);
      if (text) this.figures.push(figureOn(square, text));
    });
    this.frame.children[0].append(...this.figures);
    for (const jump of this.parts(".jump")) {
      jump.classList.toggle("faint", jumps !== undefined && !jumps.includes(Number(jump.dataset.from)));
    }
    for (const move of this.parts(".move"))
      move.classList.toggle("unplayed", Number(move.dataset.move) > moves);
  }

  /** Scrolls the frame, and never the page, until the square is in it. */
  bringIntoView(number = this.current): void {
    const square = this.all[number - 1]?.getBoundingClientRect();
    if (!square) return;
    const frame = this.frame.getBoundingClientRect();
    if (square.left < frame.left || square.right > frame.right) {
      this.frame.scrollLeft += square.left - frame.left - (frame.width - square.width) / 2;
    }
    if (square.top < frame.top || square.bottom > frame.bottom) {
      this.frame.scrollTop += square.top - frame.top - (frame.height - square.height) / 2;
    }
  }

  private parts<Found extends SVGElement>(selector: string): Found[] {
    return [...this.frame.querySelectorAll<Found>(selector)];
  }

  private makeCurrent(square: number | undefined): void {
    if (square === undefined) return;
    this.all[this.current - 1]?.setAttribute("tabindex", "-1");
    this.current = square;
    this.all[square - 1].tabIndex = 0;
  }

  private followArrow(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey || !(event.target instanceof SVGElement)) return;
    const row = Number(event.target.dataset.row) + arrow[0];
    const column = Number(event.target.dataset.column) + arrow[1];
    this.parts(`.square[data-row="${row}"][data-column="${column}"]`)[0]?.focus();
    event.preventDefault();
  }
}

function figureOn({ x, y, width, height }: SVGRectElement, text: string): SVGTextElement {
  const figure = document.createElementNS("http://www.w3.org/2000/svg", "text");
  figure.setAttribute("x", String(x.baseVal.value + width.baseVal.value - INSET));
  figure.setAttribute("y", String(y.baseVal.value + height.baseVal.value - INSET));
  figure.classList.add("distance");
  return Object.assign(figure, { ariaHidden: "true", textContent: text });
}
