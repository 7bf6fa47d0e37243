// The word that a token has come to, as large as fits, and its answer for those who ask.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  player: string;
  word: string;
  answer: string | null;
}

export function Word({ player, word, answer }: Props) {
  const isAsked = useSignal(false);
  return (
    <>
      <small>{`For ${player}`}</small>
      <Unbroken text={word} />
      {answer !== null && (
        <button id="answer" type="button" aria-live="polite" onClick={() => (isAsked.value = true)}>
          {isAsked.value ? <Unbroken text={answer} /> : "Show the answer"}
        </button>
      )}
    </>
  );
}

/** It tells the style sheet how many ems its longest word takes, so that the letters shrink to suit. */
function Unbroken({ text }: { text: string }) {
  const span = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = span.current as HTMLSpanElement;
    element.classList.add("measured");
    const ems = element.getBoundingClientRect().width / parseFloat(getComputedStyle(element).fontSize);
    element.classList.remove("measured");
    element.style.setProperty("--ems", String(ems));
  }, [text]);
  return (
    <span ref={span} class="unbroken" dir="auto">
      {text}
    </span>
  );
}
