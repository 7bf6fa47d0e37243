// What the workers for each language share. They run the visitor's code, so they keep their port private.

import type { FromSolution, Load, Order, ToSolution } from "./types";

const CHARACTERS_KEPT = 8_000;

export interface Runtime {
  start?: (pyodideFolder: string) => Promise<void>;
  load: (load: Load, order: Order) => string | Promise<string>;
  call: (line: string, order: Order) => string;
}

let send: (message: FromSolution) => void = () => {};
let room = CHARACTERS_KEPT;
let held = "";
let isInDetail = false;

/** A run that hangs is ended from outside, so what the visitor may see is sent at once. */
export function print(text: string): void {
  if (room <= 0) return;
  const kept = text.slice(0, room);
  room -= kept.length;
  if (isInDetail) send({ print: kept });
  else held += kept;
}

/** An error's words get through even after a flood. */
export function printError(text: string): void {
  room = CHARACTERS_KEPT;
  print(`\n${text}`);
}

export function isPrinting(): boolean {
  return room > 0;
}

async function answer(runtime: Runtime, message: ToSolution): Promise<string> {
  if ("start" in message) {
    await runtime.start?.(message.start.pyodide);
    return "started";
  }
  room = CHARACTERS_KEPT;
  if ("call" in message.action) return runtime.call(message.action.call, message);
  isInDetail = message.action.load.in_detail;
  return runtime.load(message.action.load, message);
}

export function serve(runtime: Runtime): void {
  onmessage = ({ ports: [port] }) => {
    onmessage = null;
    self.postMessage = () => {};
    send = (message) => port.postMessage(message);
    port.onmessage = async ({ data }: MessageEvent<ToSolution>) => {
      const reply = await answer(runtime, data).catch((error) => {
        printError(String(error));
        return "failed";
      });
      if (held) send({ print: held });
      held = "";
      send({ reply });
    };
  };
}
