// Steps through frames that the engine made. One step past the last is the whole route.

import { Board, squareAt } from "../board";
import { find, setAvailable } from "../dom";
import type { Drawing } from "../engine/types";

const OVERVIEW = "Play or step to watch the search reach each square, move by move.";
const POINT = "Point at a square, or tab to the board, to see its place and distance.";
/** A search of more frames than this is played faster. */
const FEW_FRAMES = 40;
const SLOW_MS = 1100;
const FAST_MS = 350;
/** From a square's lower right corner to its figure. */
const INSET = 5;

const NOTHING: Drawing = { svg: "", frames: [], refusal: null, distances: [] };

export class Stepper {
  private readonly board = new Board(find("#solve-board"), "img");
  private readonly slider = find<HTMLInputElement>("#step-slider");
  private drawing = NOTHING;
  private figures: SVGTextElement[] = [];
  private position = 0;
  private timer?: number;

  constructor() {
    find("#step-back").onclick = () => this.goTo(this.position - 1);
    find("#step-next").onclick = () => this.goTo(this.following());
    find("#step-play").onclick = () => (this.timer === undefined ? this.play() : this.pause());
    this.slider.oninput = () => this.goTo(Number(this.slider.value));
    const tell = ({ target }: Event) => {
      const square = squareAt(target);
      find("#readout").textContent = square ? this.describe(square) : POINT;
    };
    this.board.frame.addEventListener("pointerover", tell);
    this.board.frame.addEventListener("focusin", tell);
  }

  show(drawing: Drawing): void {
    if (JSON.stringify(drawing) === JSON.stringify(this.drawing)) return;
    this.drawing = drawing;
    this.figures.forEach((figure) => figure.remove());
    this.board.show(drawing.svg, (square) => this.describe(square));
    this.figures = this.board.squares.map(figureFor);
    this.board.all(".board")[0].append(...this.figures);
    this.slider.max = String(drawing.frames.length);
    find("#readout").textContent = POINT;
    find("#stepper").hidden = false;
    find("#stepper .row").hidden = drawing.frames.length === 0;
    this.goTo(drawing.frames.length);
  }

  showInstead(content: Node): void {
    this.pause();
    this.drawing = NOTHING;
    this.board.showInstead(content);
    find("#stepper").hidden = true;
  }

  private describe(square: number): string {
    const { row, column } = this.board.squares[square - 1].dataset;
    const distance = this.drawing.distances[square];
    return `Square ${square}, board[${row}][${column}], ${distance === null ? "never rested on" : `distance ${distance}`}`;
  }

  private following(): number {
    return (this.position + 1) % (this.drawing.frames.length + 1);
  }

  private goTo(position: number): void {
    this.pause();
    this.draw(Math.max(position, 0));
  }

  private draw(position: number): void {
    const { frames, distances } = this.drawing;
    const frame = frames.at(position);
    this.position = position;
    this.board.squares.forEach((square, at) => {
      const distance = distances[at + 1];
      const isReached = frame !== undefined && distance !== null && distance <= frame.level;
      square.classList.toggle("reached", isReached);
      square.classList.toggle("lit", frame?.lit.includes(at + 1) ?? false);
      this.figures[at].textContent = isReached ? String(distance) : "";
    });
    for (const jump of this.board.all(".jump")) {
      jump.classList.toggle("faint", frame !== undefined && !frame.jumps.includes(Number(jump.dataset.from)));
    }
    for (const move of this.board.all(".move")) {
      move.classList.toggle("unplayed", frame !== undefined && Number(move.dataset.move) > frame.moves);
    }
    find("#step-caption").textContent = frame?.caption ?? this.drawing.refusal?.text ?? OVERVIEW;
    setAvailable(find("#step-back"), position > 0);
    this.slider.value = String(position);
    this.slider.ariaValueText = frame ? `Step ${position + 1} of ${frames.length}` : "The whole route";
  }

  private play(): void {
    const { length } = this.drawing.frames;
    const step = () => {
      this.draw(this.following());
      if (this.position === length) this.pause();
    };
    find("#step-play").textContent = "Pause";
    this.timer = window.setInterval(step, length > FEW_FRAMES ? FAST_MS : SLOW_MS);
    step();
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    find("#step-play").textContent = "Play";
  }
}

function figureFor({ x, y, width, height }: SVGRectElement): SVGTextElement {
  const figure = document.createElementNS("http://www.w3.org/2000/svg", "text");
  figure.setAttribute("x", String(x.baseVal.value + width.baseVal.value - INSET));
  figure.setAttribute("y", String(y.baseVal.value + height.baseVal.value - INSET));
  figure.classList.add("distance");
  figure.ariaHidden = "true";
  return figure;
}
