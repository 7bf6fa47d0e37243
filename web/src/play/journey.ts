// A token's way after a roll, a square at a time.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "./types";

const STEP_MS = 260;
const LONGEST_WALK_MS = 2000;
const JUMP_MS = 800;

/** Where a moving token is going just now, and how long it takes to get there. */
export interface Leg {
  seat: number;
  square: number;
  milliseconds: number;
}

/** Undefined while every token is at rest. Only a new roll is followed, and not a reload or an undo. */
export function useJourney(table: Table): Leg | undefined {
  const leg = useSignal<Leg | undefined>(undefined);
  const rollsSeen = useRef(table.rolls.length);
  useLayoutEffect(() => {
    const isNew = table.rolls.length === rollsSeen.current + 1;
    rollsSeen.current = table.rolls.length;
    leg.value = undefined;
    if (!isNew || !table.last || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { seat, walk, jumps } = table.last;
    const stride = Math.min(STEP_MS, LONGEST_WALK_MS / walk.length);
    const legs = [
      ...walk.map((square) => ({ seat, square, milliseconds: stride })),
      ...jumps.map((square) => ({ seat, square, milliseconds: JUMP_MS })),
    ];
    let timer: number | undefined;
    const goOn = () => {
      leg.value = legs.shift();
      if (leg.value) timer = window.setTimeout(goOn, leg.value.milliseconds);
    };
    goOn();
    return () => clearTimeout(timer);
  }, [table.rolls.length, table.board]);
  return leg.value;
}
