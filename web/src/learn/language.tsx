// The language in which the model solution is shown.

import { lessonLanguage as language } from "./part";
import type { Lesson } from "./types";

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
