// What every worker of a check shares. Some run the visitor's code, so they keep their port private.

import type { Order, Outcome } from "../types";
import type { ToolFiles } from "./tool-files";

const CHARACTERS_KEPT = 8_000;
/** What leads out of a worker: to the site's storage, which holds the tools and the page, to others, or afar. */
const WAYS_OUT = [
  /^(caches|indexedDB|navigator|webkit.*FileSystem.*)$/,
  /^(BroadcastChannel|Worker|SharedWorker)$/,
  /^(fetch|XMLHttpRequest|EventSource|WebSocket.*|WebTransport)$/,
];

export interface Answer {
  outcome: Outcome;
  /** Whether the worker is of no more use. */
  isSpent?: boolean;
  /** A compiler's program, or a copy of Python's memory. */
  made?: Uint8Array<ArrayBuffer>;
}

export type ToWorker<Request> =
  { setUp: ToolFiles | undefined } | { request: Request & Partial<Pick<Order, "kept_whole">> };
export type FromWorker = Answer | { print: string };

interface Service<Request, Inherited> {
  setUp?: (files: ToolFiles, inherited: Inherited) => Promise<void>;
  answer: (request: Request) => Answer | Promise<Answer>;
}

let send: (message: FromWorker) => void = () => {};
let room = CHARACTERS_KEPT;
let held = "";
let isLive = false;
let isRecord = false;

export const replied = (reply: string): Answer => ({ outcome: { reply } });

/** A run that hangs is ended from outside, so what the visitor may see must be sent at once. So must a record. */
export function printAtOnce(isShown: boolean): void {
  isLive = isShown;
}

export function print(text: string): void {
  if (room <= 0) return;
  const kept = text.slice(0, room);
  room -= kept.length;
  if (isLive || isRecord) send({ print: kept });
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

/** A getter that is deleted cannot be had again without a new worker. */
function closeWaysOut(): void {
  for (let holder: object | null = self; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (WAYS_OUT.some((way) => way.test(name))) Reflect.deleteProperty(holder, name);
    }
  }
}

export function serve<Request, Inherited = undefined>(service: Service<Request, Inherited>): void {
  onmessage = ({ data: inherited, ports: [port] }) => {
    async function answer(message: ToWorker<Request>): Promise<Answer> {
      const keptWhole = "request" in message ? (message.request.kept_whole ?? 0) : 0;
      room = Math.max(CHARACTERS_KEPT, keptWhole);
      isRecord = keptWhole > 0;
      if ("request" in message) return service.answer(message.request);
      if (message.setUp) await service.setUp?.(message.setUp, inherited);
      closeWaysOut();
      return replied("started");
    }

    onmessage = null;
    self.postMessage = () => {};
    send = (message) => port.postMessage(message);
    port.onmessage = async ({ data }: MessageEvent<ToWorker<Request>>) => {
      const outcome = await answer(data).catch((error) => {
        printError(String(error));
        return { ...replied("error"), isSpent: true };
      });
      if (held) send({ print: held });
      held = "";
      send(outcome);
    };
  };
}
