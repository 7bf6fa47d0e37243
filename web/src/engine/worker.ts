// Runs the engine away from the page, so that no text or request can freeze it.

import * as solver from "../../generated/solver.js";
import * as deferred from "../../generated/deferred.js";
import { textOf } from "../text";
import type { FromEngine, ToEngine } from "./protocol";

const MS_BETWEEN_REPORTS = 100;

let engine: solver.Engine | deferred.Engine | undefined;
let lastReport = 0;

function send(message: FromEngine): void {
  postMessage(message);
}

function reportProgress(stage: string): void {
  if (performance.now() - lastReport < MS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  send({ stage });
}

async function answer({ part, module, text, request }: ToEngine): Promise<void> {
  try {
    const { initSync, Engine } = { solver, deferred }[part];
    if (!engine) initSync({ module });
    engine ??= new Engine();
    if (text !== undefined) engine.load(typeof text === "string" ? text : await textOf(text));
    send({ reply: JSON.parse(engine.call(JSON.stringify(request))) });
  } catch (error) {
    send({ failure: String(error) });
  }
}

Object.assign(globalThis, { reportProgress });
onmessage = (event: MessageEvent<ToEngine>) => answer(event.data);
