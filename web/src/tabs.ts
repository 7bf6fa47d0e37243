// The tabs, in order. Each is fetched when it is first opened.

import type { FunctionComponent } from "preact";

export interface TabModule {
  Panel: FunctionComponent;
  /** Takes a dropped file, the first of `all`. Without it the file is a board. */
  takeFile?: (file: File, target: EventTarget | null, all: FileSystemEntry[]) => void;
}

export const TABS = {
  learn: { title: "Learn", load: (): Promise<TabModule> => import("./learn/panel") },
  solve: { title: "Solve", load: (): Promise<TabModule> => import("./solve/panel") },
  check: { title: "Check", load: (): Promise<TabModule> => import("./check/panel") },
  design: { title: "Design", load: (): Promise<TabModule> => import("./design/panel") },
  play: { title: "Play", load: (): Promise<TabModule> => import("./play/panel") },
};

export type Tab = keyof typeof TABS;
export const TAB_NAMES = Object.keys(TABS) as Tab[];
