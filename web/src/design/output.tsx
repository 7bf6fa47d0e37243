// Printing the board, and saving it.

import { signal } from "@preact/signals";
import { unwrapped } from "../engine/client";
import type { Jobs } from "../engine/types";
import { download } from "../files";
import { state } from "../state";
import { Button } from "../views/words";
import { afterEdits, editor } from "./editing";

const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

const paper = signal(LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
/** All that is printed, for as long as it holds a picture. */
const sheet = document.getElementById("sheet") as HTMLElement;
state.subscribe(() => sheet.replaceChildren());

function withFiles(use: (files: Jobs["export"]["reply"]) => void): void {
  void afterEdits(async (board) => use(await editor.about(board, "export", { paper: paper.value })));
}

const saveFile = () => withFiles(({ toml }) => download("board.toml", "application/toml", toml));
const savePicture = () => withFiles(({ svg }) => download("board.svg", "image/svg+xml", unwrapped(svg)));

function printPicture(): void {
  withFiles(({ svg }) => {
    sheet.innerHTML = unwrapped(svg);
    print();
  });
}

export function Outputs() {
  return (
    <div id="outputs" class="row">
      <Button onClick={printPicture}>Print</Button>
      <select
        id="paper"
        aria-label="Paper"
        value={paper.value}
        onChange={(event) => (paper.value = event.currentTarget.value)}
      >
        <option value="a4">A4</option>
        <option value="letter">Letter</option>
      </select>
      <span class="group end">
        <Button onClick={savePicture}>Download SVG</Button>
        <Button onClick={saveFile}>Board file</Button>
      </span>
    </div>
  );
}
