// What every worker of a check shares. Some run the visitor's code, so they keep their port private.

import type { Outcome } from "../types";
import type { Download } from "./download";

const CHARACTERS_KEPT = 8_000;

export interface Answer {
  outcome: Outcome;
  /** Whether the worker is of no more use. */
  isSpent?: boolean;
  /** What a compiler has made. */
  program?: Uint8Array<ArrayBuffer>;
}

export type ToWorker<Request> = { setUp: Download | undefined } | { request: Request };
export type FromWorker = Answer | { print: string };

interface Service<Request> {
  /** `folder` is the address of the tool's files. */
  setUp?: (folder: string) => Promise<void>;
  answer: (request: Request) => Answer | Promise<Answer>;
}

let send: (message: FromWorker) => void = () => {};
let room = CHARACTERS_KEPT;
let held = "";
let isLive = false;

export const replied = (reply: string): Answer => ({ outcome: { reply } });

/** A run that hangs is ended from outside, so what the visitor may see must be sent at once. */
export function printAtOnce(isShown: boolean): void {
  isLive = isShown;
}

export function print(text: string): void {
  if (room <= 0) return;
  const kept = text.slice(0, room);
  room -= kept.length;
  if (isLive) send({ print: kept });
  else held += kept;
}

/** An error's words get through whole, even after a flood. */
export function printError(text: string, most = CHARACTERS_KEPT): void {
  room = most;
  print(`\n${text}`);
}

export function isPrinting(): boolean {
  return room > 0;
}

/** A tool fetches its own files, and is handed those that the page has. */
function fetchFrom({ files }: Download): void {
  self.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    const headers = {
      "content-type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream",
    };
    return new Response(files[name].stream().pipeThrough(new DecompressionStream("gzip")), { headers });
  };
}

async function answer<Request>(service: Service<Request>, message: ToWorker<Request>): Promise<Answer> {
  room = CHARACTERS_KEPT;
  if ("request" in message) return service.answer(message.request);
  if (message.setUp) {
    fetchFrom(message.setUp);
    await service.setUp?.(message.setUp.folder);
  }
  return replied("started");
}

export function serve<Request>(service: Service<Request>): void {
  onmessage = ({ ports: [port] }) => {
    onmessage = null;
    self.postMessage = () => {};
    send = (message) => port.postMessage(message);
    port.onmessage = async ({ data }: MessageEvent<ToWorker<Request>>) => {
      const outcome = await answer(service, data).catch((error) => {
        printError(String(error));
        return { ...replied("error"), isSpent: true };
      });
      if (held) send({ print: held });
      held = "";
      send(outcome);
    };
  };
}
