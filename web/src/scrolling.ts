// How far down the page was at each entry of the history. The browser cannot go back there itself,
// since it tries before the engine has answered, when the page is still short.

import { recall, remember } from "./storage";

/** Where the page is held as it grows, until the visitor acts. */
let wanted: number | undefined;

export function leavePlace(entry: string): void {
  remember(`ladders.scroll.${entry}`, String(wanted ?? scrollY), "sessionStorage");
  wanted = undefined;
}

export function returnToPlace(entry: string): void {
  const saved = recall(`ladders.scroll.${entry}`, "sessionStorage");
  wanted = saved === null ? undefined : Number(saved);
  hold();
}

function hold(): void {
  if (wanted !== undefined) scrollTo({ top: wanted });
}

history.scrollRestoration = "manual";
new ResizeObserver(hold).observe(document.body);
for (const action of ["pointerdown", "wheel", "keydown", "focusin"]) {
  addEventListener(action, () => (wanted = undefined), { capture: true, passive: true });
}
