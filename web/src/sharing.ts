// Links to the board. A paste may hold code, so a link has only the board that the engine read in it.

import { effect } from "@preact/signals";
import { Engine } from "./engine/client";
import { isExample } from "./examples";
import { toFragment } from "./link";
import { showAddress, source, type Source, state } from "./state";
import type { Tab } from "./tabs";
import { Work } from "./work";

const engine = new Engine("solver");
export const rewriting = new Work<Source>();

/** Undefined until the board has been read, and if it cannot be or is too long. */
export function linkTo(tab: Tab): string | undefined {
  const board = isExample(source.value.text) ? source.value : rewriting.value;
  return board && toFragment({ ...state.value, ...board, tab });
}

export function keepAddress(): void {
  source.subscribe((board) => {
    rewriting.clear();
    if (isExample(board.text) || board.text instanceof Blob) return;
    rewriting.start("reading the text", async (job) => ({
      ...(await engine.about(board, "link", {}, job)),
      index: 0,
    }));
  });
  effect(() => {
    const { tab } = state.value;
    const link = linkTo(tab);
    if (location.hash) showAddress(link ?? `#tab=${tab}`);
  });
}
