// The browser's storage. It may be full or switched off, and the page works without it.

import { signal, type Signal } from "@preact/signals";

/** Session storage is one browser tab's own. */
type Area = "localStorage" | "sessionStorage";

export function recall(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string, area: Area = "localStorage"): void {
  try {
    window[area].setItem(key, value);
  } catch {
    // The value lasts until the page is closed.
  }
}

/** A text that outlasts a reload. */
export function stored(key: string, area: Area = "localStorage"): Signal<string> {
  const text = signal(recall(key, area) ?? "");
  text.subscribe((value) => remember(key, value, area));
  return text;
}

/**
 * A text of which each browser tab has its own. A new tab opens on the latest, or on what `merge`
 * makes of that and the one before.
 */
export function storedForTab(key: string, merge?: (own: string, shared: string) => string): Signal<string> {
  let last = recall(key, "sessionStorage") ?? recall(key) ?? "";
  const text = signal(last);
  text.subscribe((value) => {
    remember(key, value, "sessionStorage");
    if (value !== last) remember(key, merge?.(value, recall(key) ?? "") ?? value);
    last = value;
  });
  return text;
}
