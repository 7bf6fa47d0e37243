// The title, and the words on the squares: all at once, or one square's.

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
      {typed !== null && (
        <>
          <p class="quiet">
            They go on the plain squares in order, so a short list leaves the last ones blank.
          </p>
          <Button onClick={place}>Put them on this board</Button>
        </>
      )}
    </>
  );
}

export function SquareWord({ drawn }: { drawn: Drawn }) {
  const square = picked.value;
  if (square === undefined) return null;
  const word = drawn.labels.find(([own]) => own === square)?.[1] ?? "";
  const leave = (event: Event) => {
    event.preventDefault();
    picked.value = undefined;
  };
  return (
    <form key={square} id="square-word" class="row" onSubmit={leave}>
      <label class="inline">
        {`On square ${square}, write`}
        <input
          name="word"
          dir="auto"
          defaultValue={word}
          autocomplete="off"
          onChange={({ currentTarget: { value } }) => value !== word && write(square, value)}
        />
      </label>
      <button>Done</button>
    </form>
  );
}

/** A square that is chosen meanwhile is for the next word, so it makes no jump and stays chosen. */
function write(square: number, word: string): void {
  picked.value = undefined;
  let next: number | undefined;
  const stopWatching = picked.subscribe((chosen) => (next = chosen ?? next));
  edit({ label: [square, word] }, () => {
    stopWatching();
    picked.value = next;
  });
}
