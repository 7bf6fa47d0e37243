// The title, and the list of words for the squares.

import { useRef } from "preact/hooks";
import type { Drawn, ListSource } from "../engine/types";
import { chooseFile } from "../files";
import { source } from "../state";
import { textOf } from "../text";
import { TextField } from "../views/fields";
import { Button, Tick } from "../views/words";
import { amend, draft } from "./draft";
import { afterEdits, edit, editor, enqueue, placeList, refuseList } from "./editing";
import { fillIn, form } from "./form";

/** Puts a list in the box, in place of what is there. */
function takeList(from: () => Promise<ListSource>): void {
  void enqueue(async () => {
    try {
      const { list, remark } = await editor.about(source.value, "list", { from: await from() });
      fillIn({ times: "" });
      amend({ list, remark, isPlaced: false, isAddition: false });
      await placeList();
    } catch (error) {
      refuseList(error);
    }
  });
}

export function openList(file: File): void {
  takeList(async () => ({ file: { name: file.name, text: await textOf(file) } }));
}

function takeTimes(times: string): void {
  fillIn({ times });
  if (times) takeList(async () => ({ times }));
}

// A reload may have cut it off.
takeTimes(form.peek().times);

export function TitleAndWords({ drawn }: { drawn: Drawn | undefined }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const { list, fill, isAddition } = draft.value;
  const type = (typed: string) =>
    amend({
      list: typed,
      remark: null,
      isPlaced: false,
      isTyping: true,
      isAddition: isAddition || (list === null && !drawn),
    });
  // The Tab key leaves the box, and a tablet has none.
  const beginAnswer = () => {
    const field = box.current as HTMLTextAreaElement;
    const end = `${field.value}\n`.indexOf("\n", field.selectionEnd);
    field.focus();
    field.setRangeText("\t", end, end, "end");
    type(field.value);
  };
  return (
    <>
      <div class="fields">
        <label class="wide">
          Title
          <TextField
            setting={{ name: "title", label: "Title", isProse: true }}
            value={drawn?.title ?? ""}
            heading={drawn}
            onCommit={(title) => edit({ title })}
          />
        </label>
        <label class="wide">
          Words or sums, one a line. An answer follows a tab, as when two columns are pasted.
          <textarea
            ref={box}
            name="labels"
            rows={5}
            dir="auto"
            value={list ?? drawn?.list ?? ""}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={() => void afterEdits(async () => {})}
          />
        </label>
        <Button onClick={beginAnswer}>Add an answer</Button>
        <Button onClick={() => chooseFile(openList)}>Open a list</Button>
        <label class="wide">
          Or times tables, such as 3, 8
          <TextField
            setting={{ name: "times", label: "Times tables", isProse: true }}
            value={form.value.times}
            heading={drawn}
            onCommit={takeTimes}
          />
        </label>
      </div>
      <Tick
        name="fill"
        label="Shuffle and repeat to fill the board"
        isOn={fill}
        onToggle={() => amend({ fill: !fill, isPlaced: false })}
      />
    </>
  );
}
