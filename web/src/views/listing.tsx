// Code with some of its lines lit.

import { useLayoutEffect, useRef } from "preact/hooks";

const COMMENT = /^\s*(#|\/\/) /;

interface Props {
  code: string;
  label: string;
  /** Line numbers, from 1. The last of them is kept in sight, with as many of the others as fit. */
  lit?: number[];
}

export function Listing({ code, label, lit = [] }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frame = box.current as HTMLDivElement;
    const lines = lit.map((number) => frame.querySelector<HTMLElement>(`[data-line="${number}"]`));
    const [first, last] = [lines.at(0), lines.at(-1)];
    if (!first || !last) return;
    const margin = parseFloat(getComputedStyle(last).lineHeight);
    const showsFirst = Math.min(frame.scrollTop, first.offsetTop - margin);
    const showsLast = last.offsetTop + last.offsetHeight + margin / 2 - frame.clientHeight;
    // Only the box scrolls, so that the controls stay where they are.
    frame.scrollTo({ top: Math.max(showsFirst, showsLast) });
  }, [code, lit.join()]);
  const lines = code.trimEnd().replaceAll("\t", "    ").split("\n");
  const shown = lines.map((line, at) => {
    const classes = [COMMENT.test(line) && "comment", lit.includes(at + 1) && "lit"];
    const indent = line.length - line.trimStart().length;
    return (
      <div class={classes.filter(Boolean).join(" ")} data-line={at + 1} style={{ "--indent": indent }}>
        <span>{line.slice(0, indent)}</span>
        {line.slice(indent) || " "}
      </div>
    );
  });
  return (
    <div ref={box} class="scroll listing" tabIndex={0} role="group" aria-label={label}>
      <pre>{shown}</pre>
    </div>
  );
}
