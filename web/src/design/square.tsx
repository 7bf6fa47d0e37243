// The word and the answer of the chosen square.

import { signal } from "@preact/signals";
import type { Drawn, Notice } from "../engine/types";
import { source } from "../state";
import { recall, remember } from "../storage";
import { NoticeBox } from "../views/notice";
import { noticeOf } from "../work";
import { edit } from "./editing";
import { isWriting, picked } from "./picking";

type Written = [square: number, word: string, answer: string];

const TYPED_KEY = "ladders.square";

/** What was typed and could not be written. It comes back to its square, to be put right. */
const refused = signal<{ label: Written; notice: Notice } | undefined>(undefined);
let lastWritten = "";
let isAnswerTyped = false;

picked.subscribe(() => {
  refused.value = undefined;
  lastWritten = "";
  isAnswerTyped = false;
});

// What was refused is written again after a reload, and so comes back with its message.
const [boardBefore, typedBefore]: [string?, Written?] = JSON.parse(
  recall(TYPED_KEY, "sessionStorage") || "[]",
);
refused.subscribe((now) =>
  remember(TYPED_KEY, now ? JSON.stringify([source.peek().text, now.label]) : "", "sessionStorage"),
);
if (typedBefore && boardBefore === source.peek().text) write(typedBefore);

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
  // The old word's answer is not the new word's.
  const followWord = ({ currentTarget }: Event) => {
    const { form, value } = currentTarget as HTMLInputElement;
    const field = form?.elements.namedItem("answer") as HTMLInputElement;
    const [, oldWord, oldAnswer = ""] = drawn.labels.find(([own]) => own === square) ?? [];
    if (!isAnswerTyped && !refused.value) field.value = value.trim() === oldWord ? oldAnswer : "";
  };
  const typing = { dir: "auto", autocomplete: "off", onChange: commit } as const;
  return (
    <form key={square} id="square-word" onInput={() => (isWriting.value = true)} onSubmit={leave}>
      <div class="row">
        <label class="inline">
          {`On square ${square}, write`}
          <input name="word" defaultValue={word} onInput={followWord} {...typing} />
        </label>
        <label class="inline">
          Its answer
          <input name="answer" defaultValue={answer} onInput={() => (isAnswerTyped = true)} {...typing} />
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
