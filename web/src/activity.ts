// The line that says what long work is doing, with the button that stops it.

import { button, element } from "./dom";

/** Work that is over sooner shows nothing, so that the page does not flicker. */
const QUIET_MS = 250;

export class Activity {
  private readonly stage = element("span", {});
  private readonly bar = element("progress", { ariaLabel: "Progress" });
  private readonly box: HTMLElement;
  private timer?: number;

  /** `onLong` is called when the line appears. */
  constructor(
    private readonly place: HTMLElement,
    stop: () => void,
    private readonly onLong = () => {},
  ) {
    const stopButton = button("Stop", () => {
      this.end();
      stop();
    });
    this.box = element("div", { className: "activity", hidden: true }, this.stage, stopButton, this.bar);
    place.tabIndex = -1;
    place.append(this.box);
  }

  begin(stage: string): void {
    this.report(stage);
    this.timer ??= window.setTimeout(() => {
      this.box.hidden = false;
      this.onLong();
    }, QUIET_MS);
  }

  /** A stage such as `board 7 of 3000` also fills the bar. */
  report(stage: string): void {
    this.stage.textContent = `${stage[0].toUpperCase()}${stage.slice(1)}…`;
    const count = /(\d+) of (\d+)/.exec(stage);
    if (count) this.bar.value = Number(count[1]) / Number(count[2]);
    else this.bar.removeAttribute("value");
  }

  end(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // A hidden button would drop the keyboard's place.
    if (this.box.contains(document.activeElement)) this.place.focus({ preventScroll: true });
    this.box.hidden = true;
  }
}
