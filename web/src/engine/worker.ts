// Runs the engine away from the page, so that no text or request can freeze it.

import * as solver from "../../generated/solver.js";
import * as studio from "../../generated/studio.js";
import type { FromEngine, ToEngine } from "./types";

const MS_BETWEEN_REPORTS = 100;

let engine: solver.Engine | studio.Engine | undefined;
let lastReport = 0;
let queue = Promise.resolve();

function send(message: FromEngine): void {
  postMessage(message);
}

function reportProgress(stage: string): void {
  if (performance.now() - lastReport < MS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  send({ stage });
}

/** A string is not made into a blob, which would be read back by way of another process. */
async function bytesOf(text: string | Blob): Promise<Uint8Array> {
  return typeof text === "string" ? new TextEncoder().encode(text) : new Uint8Array(await text.arrayBuffer());
}

async function answer({ part, module, text, request }: ToEngine): Promise<void> {
  try {
    const { initSync, Engine } = { solver, studio }[part];
    if (!engine) initSync({ module });
    engine ??= new Engine();
    if (text !== undefined) engine.load(await bytesOf(text));
    send({ reply: JSON.parse(engine.call(JSON.stringify(request))) });
  } catch (error) {
    send({ failure: String(error) });
  }
}

Object.assign(globalThis, { reportProgress });
onmessage = (event: MessageEvent<ToEngine>) => {
  queue = queue.then(() => answer(event.data));
};
