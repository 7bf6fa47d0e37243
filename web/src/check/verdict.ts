// What came of a check, and of the search for an edit.

import { button, copyButton, element, engineMarkup, scrolling, sentence } from "../dom";
import { proof } from "../proof";
import { change } from "../state";
import type { Elsewhere, Mended, Report, Unloaded } from "./types";

type Parts = (Node | false)[];

const heading = (text: string) => element("h3", {}, text);
const row = (...controls: Node[]) => element("div", { className: "row" }, ...controls);
const quoted = (label: string, text: string) => scrolling(label, element("pre", {}, text));

export function waiting(): Parts {
  const text =
    "Your code is tried on 3,000 boards. If it fails, the smallest board that breaks it is drawn here, with the mistake.";
  return [element("div", { className: "empty" }, element("p", {}, text))];
}

export function elsewhere({ title, command }: Elsewhere): Parts {
  return [
    sentence(
      `This page runs Python, JavaScript and TypeScript. For ${title}, save the code to a file and use the command:`,
    ),
    quoted("The command", command),
    row(copyButton("Copy the command", command)),
    sentence(
      "To install it, run `cargo install --path .` or `pip install .` in a copy of the project.",
      "quiet",
    ),
  ];
}

export function unloaded({ headline, printed }: Unloaded): Parts {
  return [sentence(headline, "notice error large"), printed !== "" && quoted("The error", printed)];
}

/** `mending` is the place for the search for an edit. */
export function report({ headline, kinds, given, failure }: Report, mending: HTMLElement): Parts {
  const opening = [
    sentence(headline, `notice large ${failure ? "error" : "right"}`),
    ...given.map((text) => sentence(text)),
  ];
  if (!failure) {
    const counts = kinds.map(([kind, count]) => element("li", {}, `${count.toLocaleString("en")} ${kind}`));
    return [...opening, element("ul", {}, ...counts), sentence("That is evidence, not proof.", "quiet")];
  }
  const explore = () => change({ tab: "solve", text: failure.test_cases, settings: {}, index: 0 });
  const picture = element(
    "div",
    { role: "img", ariaLabel: "The board that fails" },
    engineMarkup(failure.svg),
  );
  return [
    ...opening,
    failure.crash_site !== null && quoted("The line", failure.crash_site.trim()),
    sentence(failure.remark),
    mending,
    picture,
    proof(failure.proof),
    heading(failure.paste_heading),
    quoted("The test case", failure.test_cases),
    row(copyButton("Copy the test case", failure.test_cases), button("Open it under Solve", explore)),
    failure.printed !== "" && heading("Its output on this board"),
    failure.printed !== "" && quoted("Its output", failure.printed),
  ];
}

export function mended({ sentence: text, diff, source }: Mended, apply: (source: string) => void): Parts {
  if (source === null) return [sentence(text, "notice note")];
  const kinds: Record<string, string> = { "-": "removed", "+": "added" };
  const lines = diff.map((line) =>
    element("div", { className: kinds[/^\s*\d* ([-+]) /.exec(line)?.[1] ?? ""] ?? "" }, line),
  );
  return [
    sentence(text, "notice right"),
    scrolling("The edit", element("pre", {}, ...lines)),
    row(button("Make this change", () => apply(source))),
  ];
}
