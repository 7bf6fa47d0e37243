// Printing the board, and saving it.

import { engineMarkup, fill, find } from "../dom";
import { Engine } from "../engine/client";
import type { Notice, Reply } from "../engine/types";
import { download } from "../files";
import { onChange } from "../state";

const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

export function setUpOutput(refuse: (fault: Notice) => void): void {
  const engine = new Engine("studio");
  const paper = find<HTMLSelectElement>("#paper");
  const sheet = find("#sheet");
  paper.value = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";

  function unlessRefused<T>(reply: Reply<T> | undefined): T | undefined {
    if (reply && "Err" in reply) refuse(reply.Err);
    return reply && "Ok" in reply ? reply.Ok : undefined;
  }
  const files = async () => unlessRefused(await engine.aboutBoard("export", { paper: paper.value }));
  const picture = async () => unlessRefused((await files())?.svg);

  find("#save-file").onclick = async () => {
    const toml = (await files())?.toml;
    if (toml) download("board.toml", "application/toml", toml);
  };
  find("#save-svg").onclick = async () => {
    const svg = await picture();
    if (svg) download("board.svg", "image/svg+xml", svg);
  };
  find("#print").onclick = async () => {
    const svg = await picture();
    if (!svg) return;
    fill(sheet, engineMarkup(svg));
    print();
  };
  onChange(() => fill(sheet));
}
