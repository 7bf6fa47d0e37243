// What came of a check, and of the search for an edit.

import { button, copyButton, element, engineMarkup, scrolling, sentence } from "../dom";
import { proof } from "../proof";
import { change } from "../state";
import type { Elsewhere, Fixed, Report } from "./types";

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

/** `fixing` is the place for the search for an edit. */
export function report({ sections, failure }: Report, fixing: HTMLElement): Parts {
  const { headline, crash_site, notes, kinds, test_case, remark, output } = sections;
  const opening = [
    sentence(headline, `notice large ${kinds.length > 0 ? "right" : "error"}`),
    ...notes.map((text) => sentence(text)),
  ];
  if (!failure || !test_case) {
    const counts = kinds.map(([kind, count]) => element("li", {}, `${count.toLocaleString("en")} ${kind}`));
    return [
      ...opening,
      counts.length > 0 && element("ul", {}, ...counts),
      remark !== "" && sentence(remark),
      output !== "" && quoted("The error", output),
    ];
  }
  const explore = () => change({ tab: "solve", text: test_case.input, settings: {}, index: 0 });
  return [
    ...opening,
    crash_site !== null && quoted("The line", crash_site),
    sentence(remark),
    fixing,
    element("div", { role: "img", ariaLabel: "The board that fails" }, engineMarkup(failure.svg)),
    proof(failure.proof),
    heading(test_case.heading),
    quoted("The test case", test_case.input),
    row(copyButton("Copy the test case", test_case.input), button("Open it under Solve", explore)),
    output !== "" && heading("Its output on this board"),
    output !== "" && quoted("Its output", output),
  ];
}

export function fixed({ sections, source }: Fixed, apply: (source: string) => void): Parts {
  const { headline, diff, remark } = sections;
  if (source === null) return [sentence(`${headline} ${remark}`, "notice note")];
  const lines = diff.map(({ text, is_added, is_removed }) =>
    element("div", { className: is_added ? "added" : is_removed ? "removed" : "" }, text),
  );
  return [
    sentence(headline, "notice right"),
    scrolling("The edit", element("pre", {}, ...lines)),
    sentence(remark),
    row(button("Make this change", () => apply(source))),
  ];
}
