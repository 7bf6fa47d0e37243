// A question before a step that the visitor may not mean.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Sentence } from "./words";

interface Props {
  question: string;
  reason: string;
  /** The words on the two buttons. */
  yes: string;
  no: string;
  onAnswer: (isYes: boolean) => void;
}

export function Confirm({ question, reason, yes, no, onAnswer }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="question"
      onClose={() => onAnswer(dialog.current?.returnValue === "yes")}
      // The second half of the double tap that opened it is no answer.
      onClick={(event) => event.detail > 1 && event.preventDefault()}
    >
      <h2 id="question">{question}</h2>
      <Sentence text={reason} />
      <form method="dialog" class="row">
        <button class="primary">{no}</button>
        <button value="yes">{yes}</button>
      </form>
    </dialog>
  );
}
