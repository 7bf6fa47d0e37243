// A board on the page. It fits its place until it is zoomed.

import { useSignal } from "@preact/signals";
import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Marks, squareAt, Squares } from "./squares";
import { Button } from "./words";

/** Sizes to zoom to, as parts of the engine's own. At the least of them a square's number is 12 px. */
const SCALES = [0.8, 1.2, 1.8];
/** A zoom by less than this would not be noticed. */
const LEAST_ZOOM = 1.15;
/** A board with no more squares than this can be read on any screen. */
const FEW_SQUARES = 36;

export interface Cell {
  square: number;
  row: number;
  column: number;
}

interface Props {
  id: string;
  svg: string;
  marks: Marks;
  /** A square in words. */
  describe: (cell: Cell) => string;
  /** The square to keep in view. */
  follows?: number;
  /** Is told of the square under the pointer, or the keyboard. */
  onPoint?: (cell: Cell | undefined) => void;
  /** With these the squares are buttons. */
  handlers?: HTMLAttributes<HTMLDivElement>;
}

export function Board({ id, svg, marks, describe, follows, onPoint, handlers }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const squares = useRef<Squares | null>(null);
  const isLarge = useSignal(false);
  const zooms = useSignal<number[]>([]);
  const scale = isLarge.value ? zooms.value.at(-1) : undefined;

  useLayoutEffect(() => {
    squares.current ??= new Squares(frame.current as HTMLElement, handlers ? "button" : "img");
    squares.current.show(svg);
    isLarge.value = squares.current.all.length > FEW_SQUARES;
  }, [svg]);
  useLayoutEffect(() => {
    squares.current?.mark(marks);
    for (const square of squares.current?.all ?? []) square.ariaLabel = describe(cellOf(square));
  });
  useLayoutEffect(() => {
    if (scale) squares.current?.bringIntoView(follows);
  }, [follows, scale]);

  const zoomIn = () => {
    const picture = frame.current?.children[0] as SVGSVGElement;
    const shown = picture.getBoundingClientRect().width / picture.viewBox.baseVal.width;
    const next = SCALES.find((each) => each > shown * LEAST_ZOOM);
    if (next) zooms.value = [...zooms.value, next];
  };
  const point = ({ target }: Event) => onPoint?.(squareAt(target) ? cellOf(target as SVGElement) : undefined);
  const classes = ["frame", handlers && "editable", scale && "zoomed"].filter(Boolean).join(" ");
  return (
    <>
      <div
        ref={frame}
        id={id}
        class={classes}
        style={{ "--zoom": scale }}
        onPointerOver={point}
        onFocusIn={point}
        {...handlers}
      />
      {isLarge.value && (
        <div class="row zoom">
          <Button onClick={() => (zooms.value = zooms.value.slice(0, -1))} isAvailable={scale !== undefined}>
            Zoom out
          </Button>
          <Button onClick={zoomIn} isAvailable={scale !== SCALES.at(-1)}>
            Zoom in
          </Button>
        </div>
      )}
    </>
  );
}

function cellOf({ dataset }: SVGElement): Cell {
  return { square: Number(dataset.square), row: Number(dataset.row), column: Number(dataset.column) };
}
