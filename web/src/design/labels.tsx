// The title, and the words on the squares: all at once, or one square's.

import type { TargetedEvent } from "preact";
import type { Drawn } from "../engine/types";
import { TextField } from "../views/fields";
import { Button } from "../views/words";
import { edit } from "./editing";
import { picked } from "./picking";
import { wish, wishes } from "./wishes";

export function labelsOf(drawn: Drawn | undefined): string {
  return wishes.value.labels ?? drawn?.labels.map(([, text]) => text).join("\n") ?? "";
}

export function TitleAndWords({ drawn }: { drawn: Drawn | undefined }) {
  const typed = wishes.value.labels;
  const place = () =>
    edit({ labels: typed ?? "" }, () => typed === wishes.value.labels && wish({ labels: null }));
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
          Words or sums for the squares, one a line
          <textarea
            name="labels"
            rows={4}
            dir="auto"
            value={labelsOf(drawn)}
            onInput={(event) => wish({ labels: event.currentTarget.value })}
          />
        </label>
      </div>
      {typed !== null && <Button onClick={place}>Put them on this board</Button>}
    </>
  );
}

export function SquareWord({ drawn }: { drawn: Drawn }) {
  const square = picked.value;
  if (square === undefined) return null;
  const save = (event: TargetedEvent<HTMLFormElement>) => {
    event.preventDefault();
    picked.value = undefined;
    edit({ label: [square, String(new FormData(event.currentTarget).get("word"))] });
  };
  const word = drawn.labels.find(([own]) => own === square)?.[1];
  return (
    <form key={square} id="square-word" class="row" onSubmit={save}>
      <label class="inline">
        {`On square ${square}, write`}
        <input name="word" dir="auto" defaultValue={word} autocomplete="off" />
      </label>
      <button>Save</button>
    </form>
  );
}
