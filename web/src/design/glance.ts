// A strip that repeats the game's length, or a fault, while the card that holds them is out of sight.

import { fill, find, sentence } from "../dom";

export class Glance {
  private readonly strip = find("#glance");

  constructor() {
    const watcher = new IntersectionObserver(
      (entries) => entries.forEach(({ isIntersecting }) => (this.strip.hidden = isIntersecting)),
      { threshold: 1 },
    );
    watcher.observe(find("#design .lead"));
  }

  show(text: string, kind: "right" | "error"): void {
    fill(this.strip, sentence(text, `notice ${kind}`));
  }

  clear(): void {
    fill(this.strip);
  }
}
