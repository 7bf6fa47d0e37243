// The model solution in the visitor's language, with some of its numbered parts lit.

import { useLayoutEffect, useRef } from "preact/hooks";
import { lessonLanguage as language } from "./part";
import type { Lesson } from "./types";

const NUMBERED_COMMENT = /^\s*(?:#|\/\/) (\d)\. /;

export function chosen(solutions: Lesson["solutions"]): Lesson["solutions"][number] {
  return solutions.find(({ name }) => name === language.value) ?? solutions[0];
}

export function LanguageChoice({ solutions }: Pick<Lesson, "solutions">) {
  return (
    <label class="inline">
      Language
      <select
        value={chosen(solutions).name}
        onChange={(event) => (language.value = event.currentTarget.value)}
      >
        {solutions.map(({ name, title }) => (
          <option value={name}>{title}</option>
        ))}
      </select>
    </label>
  );
}

export function Code({ code, label, lit = [] }: { code: string; label: string; lit?: number[] }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const first = box.current?.querySelector<HTMLElement>(".lit");
    // Only the box scrolls, so that the controls stay where they are.
    if (first) box.current?.scrollTo({ top: first.offsetTop - first.offsetHeight });
  }, [code, lit[0]]);
  let part = 0;
  const lines = code.trimEnd().replaceAll("\t", "    ").split("\n");
  const shown = lines.map((line) => {
    const number = NUMBERED_COMMENT.exec(line)?.[1];
    part = Number(number ?? part);
    const classes = [number && "comment", lit.includes(part) && "lit"];
    const indent = line.length - line.trimStart().length;
    return (
      <div class={classes.filter(Boolean).join(" ")} style={{ "--indent": indent }}>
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
