import type { ComponentChildren } from "preact";
import { linkTo } from "../sharing";
import { change, tab } from "../state";
import type { Tab } from "../tabs";

/** Its address has the board, for a visitor who opens it in a new window. */
export function TabLink({ to, children }: { to: Tab; children: ComponentChildren }) {
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (to !== tab.value) change({ tab: to });
  };
  const current = to === tab.value ? "page" : undefined;
  return (
    <a href={linkTo(to) ?? `#tab=${to}`} data-tab={to} aria-current={current} onClick={onClick}>
      {children}
    </a>
  );
}
