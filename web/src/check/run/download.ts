// Fetches Python or the C++ compiler from the site, with progress, and keeps it for the next visit.

import served from "../../../generated/served.json";
import { type Job, LoadFailure } from "../../work";
import type { ToolFiles } from "./tool-files";

/** A download that brings nothing for this long has been cut. */
const STALL_MS = 60_000;

export type Tool = keyof typeof served;

export async function download(tool: Tool, job: Job): Promise<ToolFiles> {
  const { title, version, sizes } = served[tool];
  const folder = new URL(`${tool}-${version}/`, document.baseURI).href;
  const cache = await cacheFor(tool, folder).catch(() => undefined);
  const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);
  const total = megabytes(Object.values(sizes).reduce((sum, size) => sum + size));
  let done = 0;
  const count = (bytes: number) => {
    done += bytes;
    job.report(`fetching ${title}, which is kept for next time: ${megabytes(done)} of ${total} MB`);
  };
  const files: ToolFiles["packed"] = {};
  try {
    for (const name of Object.keys(sizes)) {
      const address = `${folder}${name}.gzip`;
      const kept = await (await cache?.match(address))?.blob();
      files[name] = kept ?? (await fetched(address, job.signal, count));
      if (files[name].size !== sizes[name as keyof typeof sizes]) {
        await cache?.delete(address);
        throw new Error(`${name} is not whole`);
      }
      if (kept) done += kept.size;
      // With no room it is fetched again next time.
      else await cache?.put(address, new Response(files[name])).catch(() => {});
    }
  } catch {
    throw new LoadFailure(`${title} could not be fetched; check the connection, and try again`);
  }
  return { title, folder, packed: files };
}

/** A script of the page's own. */
export async function fetchedText(address: string): Promise<string> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(response.statusText);
    return await response.text();
  } catch {
    throw new LoadFailure("the language could not be loaded; check the connection, and try again");
  }
}

/** Older versions are dropped. There is no cache on plain HTTP, or in some private windows. */
async function cacheFor(tool: Tool, folder: string): Promise<Cache> {
  const anyVersion = new URL(`${tool}-`, document.baseURI).href;
  for (const name of await caches.keys()) {
    if (name.startsWith(anyVersion) && name !== folder) await caches.delete(name);
  }
  return caches.open(folder);
}

async function fetched(address: string, signal: AbortSignal, count: (bytes: number) => void): Promise<Blob> {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  const meter = new TransformStream<Uint8Array>({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  // Safari before 17.4 has no `AbortSignal.any`.
  const cancel = () => stall.abort();
  signal.addEventListener("abort", cancel);
  try {
    signal.throwIfAborted();
    count(0);
    const { body } = await fetch(address, { signal: stall.signal });
    return await new Response(body?.pipeThrough(meter)).blob();
  } finally {
    signal.removeEventListener("abort", cancel);
    clearTimeout(timer);
  }
}
