// Where a board comes in: typed, pasted, dropped, or chosen from the examples.

import { element, find } from "../dom";
import { Editor, LONGEST_EDITED } from "../editor";
import { EXAMPLES } from "../examples";
import { chooseFile, textOf } from "../files";
import { change, state } from "../state";

function openText(text: string | Blob): void {
  change({ text, settings: {}, index: 0 });
}

export async function openBoardFile(file: File): Promise<void> {
  openText(file.size > LONGEST_EDITED ? file : await textOf(file));
}

export class Paste {
  readonly editor = new Editor(find("#board-editor"), {
    label: "The board's text",
    placeholder: "[[-1,-1],[-1,3]]",
    onInput: (text, isPaste) => change({ text, index: 0 }, isPaste ? "step" : "typing"),
    onLongPaste: (text) => openText(new Blob([text])),
  });

  constructor() {
    const examples = find<HTMLSelectElement>("#examples");
    examples.append(...Object.keys(EXAMPLES).map((name) => element("option", {}, name)));
    examples.onchange = () => examples.value && openText(EXAMPLES[examples.value]);
    find("#open-board").onclick = () => chooseFile(openBoardFile);
    find("#detach").onclick = () => {
      openText("");
      requestAnimationFrame(() => this.editor.focus());
    };
  }

  refresh(): void {
    const { text } = state;
    const isEdited = typeof text === "string" && text.length <= 2 * LONGEST_EDITED;
    find("#board-editor").hidden = !isEdited;
    find("#attachment").hidden = isEdited;
    find<HTMLSelectElement>("#examples").value =
      Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === text) ?? "";
    if (isEdited) {
      this.editor.text = text;
      return;
    }
    const name = text instanceof File ? text.name : "The text";
    const megabytes = (new Blob([text]).size / 1e6).toFixed(1);
    find("#attachment-text").textContent =
      `${name} (${megabytes} MB) is too long to edit here, so it is read as it is.`;
  }
}
