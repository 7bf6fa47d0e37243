// The engine's picture of the board, with the tokens on it.

import { useMemo } from "preact/hooks";
import { parsed } from "../views/picture";
import type { Leg } from "./journey";

const RADIUS = 15;
/** Tokens that share a square stand in rows of this many, and are smaller. */
const ABREAST = 3;
const CROWDED_SCALE = 0.72;
/** How far below square 1 a token waits that is off the board. */
const BELOW_THE_BOARD = 22;

export function TokenBoard({ svg, tokens, leg }: { svg: string; tokens: number[]; leg: Leg | undefined }) {
  const picture = useMemo(() => parsed(svg), [svg]);
  const squares = tokens.map((square, at) => (leg?.seat === at + 1 ? leg.square : square));
  const token = (square: number, at: number) => {
    const sharers = squares.flatMap((other, seat) => (other === square ? [seat] : []));
    const [x, y] = place(picture, square, sharers.indexOf(at), sharers.length);
    const style = {
      transform: `translate(${x}px, ${y}px) scale(${sharers.length > 1 ? CROWDED_SCALE : 1})`,
      transitionDuration: `${leg?.milliseconds ?? 0}ms`,
    };
    return (
      <g key={at} class={`token seat-${at + 1}`} data-on={square} style={style}>
        <circle r={RADIUS} />
        <text>{at + 1}</text>
      </g>
    );
  };
  return (
    <svg
      class="board"
      role="img"
      aria-label="The board, with the tokens"
      viewBox={picture.getAttribute("viewBox") ?? ""}
      style={picture.getAttribute("style") ?? ""}
      font-family={picture.getAttribute("font-family") ?? ""}
      fill={picture.getAttribute("fill") ?? ""}
    >
      <g aria-hidden="true" dangerouslySetInnerHTML={{ __html: picture.innerHTML }} />
      {squares.map(token)}
    </svg>
  );
}

/** The middle of the token that is this far along among those on a square. */
function place(picture: Element, square: number, index: number, count: number): [x: number, y: number] {
  const cell = picture.querySelector(`.square[data-square="${Math.max(square, 1)}"]`);
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(cell?.getAttribute(name)));
  const [columns, rows] = [Math.min(count, ABREAST), Math.ceil(count / ABREAST)];
  const gap = 2 * RADIUS * CROWDED_SCALE;
  // A word or a picture has the middle of its square, so the tokens keep to its corner.
  const isInCorner = square > 0 && picture.querySelector(".word") !== null;
  const middle = square === 0 ? height + BELOW_THE_BOARD : isInCorner ? RADIUS + 4 : height / 2;
  const centre = isInCorner ? width - RADIUS - 4 - ((columns - 1) / 2) * gap : width / 2;
  return [
    x + centre + ((index % ABREAST) - (columns - 1) / 2) * gap,
    y + middle + (Math.floor(index / ABREAST) - (rows - 1) / 2) * gap,
  ];
}
