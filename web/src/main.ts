// The tabs. Each is set up when it is first opened, and redrawn when the board changes.

import { element, fill, find } from "./dom";
import { setUpSettings } from "./settings";
import { share } from "./share";
import { setUpSolve } from "./solve";
import { openBoardFile } from "./solve/paste";
import { change, onChange, state, type Tab } from "./state";

export interface Panel {
  refresh?: () => void;
  /** Takes a dropped file. Without it the file is a board. */
  takeFile?: (file: File) => void;
}

const SET_UP: Record<Tab, () => Promise<Panel>> = {
  solve: async () => setUpSolve(),
  check: async () => (await import("./check")).setUpCheck(),
  design: async () => (await import("./design")).setUpDesign(),
};

const panels: Partial<Record<Tab, Promise<Panel>>> = {};
const links = [...document.querySelectorAll<HTMLAnchorElement>("nav a")];

function currentPanel(): Promise<Panel> {
  const { tab } = state;
  return (panels[tab] ??= SET_UP[tab]().catch(() => {
    const text = "This part of the page could not be loaded. Check the connection, and reload.";
    fill(find(`#${tab}`), element("p", { className: "notice error" }, text));
    return {};
  }));
}

async function show(): Promise<void> {
  for (const link of links) {
    const isCurrent = link.dataset.tab === state.tab;
    link.ariaCurrent = isCurrent ? "page" : null;
    find(`#${link.dataset.tab}`).hidden = !isCurrent;
    if (isCurrent) document.title = `${link.textContent} · Ladders`;
  }
  (await currentPanel()).refresh?.();
}

for (const link of links) {
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.dataset.tab !== state.tab) change({ tab: link.dataset.tab as Tab });
  };
}

addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
// Captured, so that an editor does not also insert the file's text.
addEventListener(
  "drop",
  async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    ((await currentPanel()).takeFile ?? openBoardFile)(file);
  },
  { capture: true },
);

find("#share").onclick = share;
setUpSettings();
onChange(show);
void show();
