// The word and the answer of the chosen square.

import { signal } from "@preact/signals";
import type { Drawn, Notice } from "../engine/types";
import { NoticeBox } from "../views/notice";
import { noticeOf } from "../work";
import { edit } from "./editing";
import { isWriting, picked } from "./picking";

type Written = [square: number, word: string, answer: string];

/** What was typed and could not be written. It comes back to its square, to be put right. */
const refused = signal<{ label: Written; notice: Notice } | undefined>(undefined);
let lastWritten = "";

picked.subscribe(() => {
  refused.value = undefined;
  lastWritten = "";
});

export function SquareWord({ drawn }: { drawn: Drawn }) {
  const square = picked.value;
  if (square === undefined) return null;
  const [, word = "", answer = ""] =
    refused.value?.label ?? drawn.labels.find(([own]) => own === square) ?? [];
  const commit = ({ currentTarget }: Event) => {
    const fields = new FormData((currentTarget as HTMLInputElement).form as HTMLFormElement);
    if (isWriting.value) write([square, String(fields.get("word")), String(fields.get("answer"))]);
  };
  const leave = (event: Event) => {
    event.preventDefault();
    picked.value = undefined;
  };
  const typing = { dir: "auto", autocomplete: "off", onChange: commit } as const;
  return (
    <form key={square} id="square-word" onInput={() => (isWriting.value = true)} onSubmit={leave}>
      <div class="row">
        <label class="inline">
          {`On square ${square}, write`}
          <input name="word" defaultValue={word} {...typing} />
        </label>
        <label class="inline">
          Its answer
          <input name="answer" defaultValue={answer} {...typing} />
        </label>
        <button>Done</button>
      </div>
      <div aria-live="polite">
        {refused.value && <NoticeBox notice={refused.value.notice} kind="error" />}
      </div>
    </form>
  );
}

function write(label: Written): void {
  // A tap commits the typing, and then the field does.
  if (lastWritten === JSON.stringify(label)) return;
  lastWritten = JSON.stringify(label);
  refused.value = undefined;
  edit({ label }, (error) => {
    picked.value = label[0];
    isWriting.value = true;
    refused.value = { label, notice: noticeOf(error) };
  });
}
