// Keeps one whole version of the page, and serves it with no network. Python and the C++ compiler
// are not among its files: check/run/download.ts keeps each once it has been used.
//
// A new version is fetched beside the old, and waits until no browser tab shows the old. So a tab
// never meets a file of another version, and none is reloaded unasked.

import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

declare const self: {
  /** The build puts the list of files here. */
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void>; matchAll(options: { type: "window" }): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: MessageEvent & Lasting) => void): void;
};

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// The tab of a first visit is served from then on.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => event.waitUntil(answer(event)));

/** The version in use is asked how many tabs it serves, and the one that waits to take over. */
async function answer({ data, ports: [port] }: MessageEvent): Promise<void> {
  if (data === "count the tabs") port.postMessage((await self.clients.matchAll({ type: "window" })).length);
  else if (data === "take over") await self.skipWaiting();
}
