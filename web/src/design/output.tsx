// Printing the board, and saving it.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { Engine, unwrapped } from "../engine/client";
import type { Jobs } from "../engine/protocol";
import { download } from "../files";
import { source } from "../state";
import { stored } from "../storage";
import { TabLink } from "../views/tab-link";
import { Button, StoredTick } from "../views/words";
import { type Job, useWork } from "../work";
import { afterEdits, editor } from "./editing";

const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

const paper = stored("ladders.paper");
paper.value ||= LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
const outline = stored("ladders.outline");
/** All that is printed, for as long as it holds a picture. */
const sheet = document.getElementById("sheet") as HTMLElement;
/** Apart from the editor, so that an edit never waits for a sheet. */
const printer = new Engine("deferred");

function choices(): Jobs["export"]["fields"] {
  return { paper: paper.value, outline: outline.value === "on" };
}

function withFiles(use: (files: Jobs["export"]["reply"]) => void): void {
  void afterEdits(async (board) => use(await editor.about(board, "export", choices())));
}

const saveFile = () => withFiles(({ toml }) => download("board.toml", "application/toml", toml));
const savePicture = () => withFiles(({ svg }) => download("board.svg", "image/svg+xml", unwrapped(svg)));

function printPicture(): void {
  withFiles(({ svg }) => {
    sheet.innerHTML = unwrapped(svg);
    print();
  });
}

/** The browser's own Print does not wait, so its sheet is made ahead. */
function useReadySheet(): void {
  const inputs = [source.value, paper.value, outline.value];
  const make = (job: Job) => printer.about(source.value, "export", choices(), job);
  const svg = useWork("drawing the sheet", make, inputs).value?.svg;
  useEffect(() => {
    const lay = () => {
      if (svg && "Ok" in svg && !sheet.hasChildNodes()) sheet.innerHTML = svg.Ok;
    };
    addEventListener("beforeprint", lay);
    return () => removeEventListener("beforeprint", lay);
  }, [svg]);
  // At once, or it might clear the sheet that Print has made of the new board.
  useLayoutEffect(() => () => sheet.replaceChildren(), inputs);
}

export function Outputs() {
  useReadySheet();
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
      <StoredTick choice={outline} label="Black and white" />
      <TabLink to="play">Play it on screen</TabLink>
      <span class="group end">
        <Button onClick={savePicture}>Download SVG</Button>
        <Button onClick={saveFile}>Board file</Button>
      </span>
    </div>
  );
}
