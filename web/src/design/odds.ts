// The odds, and what each jump does to them.

import { button, element, engineMarkup, scrolling, sentence } from "../dom";
import type { OddsView } from "../engine/types";

function row(cells: string[], last?: Node): HTMLElement {
  const [label, ...values] = cells;
  const data = [...values, ...(last ? [last] : [])].map((value) => element("td", {}, value));
  return element("tr", {}, element("th", { scope: "row" }, label), ...data);
}

function table(label: string, headings: (string | Node)[], rows: HTMLElement[]): HTMLElement {
  const head = element("tr", {}, ...headings.map((name) => element("th", { scope: "col" }, name)));
  return scrolling(
    label,
    element("table", {}, headings.length > 0 && element("thead", {}, head), element("tbody", {}, ...rows)),
  );
}

export function figures({ chart, rows, percentiles }: OddsView): Node[] {
  const [headings, ...shares] = percentiles;
  return [
    element("p", { className: "quiet" }, "How long one player takes:"),
    engineMarkup(chart),
    table(
      "Figures",
      [],
      rows.map((cells) => row(cells)),
    ),
    element("h3", {}, "How soon games are over"),
    table(
      "Percentiles",
      headings,
      shares.map((cells) => row(cells)),
    ),
  ];
}

export function jumpTable(odds: OddsView, remove: (from: string) => void): Node {
  if (odds.jump_rows.length === 0) return sentence("There are none yet.", "quiet");
  const unseen = element("span", { className: "unseen" }, "Remove");
  const body = odds.jump_rows.map(({ from, cells }) => {
    const control = button("×", () => remove(from), "small");
    control.ariaLabel = `Remove the ${cells[0]}`;
    return row(cells, control);
  });
  return element(
    "div",
    {},
    sentence("The figures are for one player, and the means are in turns.", "quiet"),
    table("Jumps", [...odds.jump_columns, unseen], body),
  );
}
