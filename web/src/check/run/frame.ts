// A frame of no origin, in which the workers for JavaScript are started.
//
// A script's memory cannot be limited, and a worker that is ended runs on for two seconds. But a
// browser can give such a frame a process of its own. That ends at once when the frame is removed,
// and if it runs out of memory the page lives on.
//
// No service worker serves such a frame. So that it works offline, it is given its scripts as text.

import type { Launch } from "./channel";
import script from "./frame.script.js?raw";

export class Frame {
  private readonly element = document.createElement("iframe");
  private readonly loaded = new Promise((resolve) => (this.element.onload = resolve));

  constructor() {
    this.element.sandbox.add("allow-scripts");
    this.element.hidden = true;
    this.element.srcdoc = `<script>${script}</script>`;
    document.body.append(this.element);
  }

  /** `worker` is a script's text. Each worker takes the place of the one before. */
  launch(worker: string): Launch {
    return (port, onError) => {
      const errors = new MessageChannel();
      errors.port1.onmessage = onError;
      void this.loaded.then(() => this.element.contentWindow?.postMessage(worker, "*", [port, errors.port2]));
      return () => errors.port1.close();
    };
  }

  remove(): void {
    this.element.remove();
  }
}
