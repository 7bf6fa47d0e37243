import { element, scrolling, sentence } from "./dom";
import type { Proof } from "./engine/types";

/** A shortest route, or what blocks the way. */
export function proof({ sentence: text, steps, steps_left_out: more }: Proof): HTMLElement {
  const items = steps.map((step) => element("li", {}, element("b", {}, step.number), step.text));
  return element(
    "div",
    {},
    sentence(text),
    items.length > 0 && scrolling("The route", element("ol", { className: "steps" }, ...items)),
    more > 0 &&
      sentence(
        `${more.toLocaleString("en")} more steps are left out; \`ladders solve --route\` lists them all.`,
        "quiet",
      ),
  );
}
