// Runs a compiled solution, with the harness that the command uses. Its system is WASI with no files.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Order } from "../types";
import { type Answer, isPrinting, print, printAtOnce, printError, replied, serve } from "./serve";

export type CppRequest = { number: number; program: Uint8Array<ArrayBuffer>; inDetail: boolean } | Order;

interface Exports {
  memory: WebAssembly.Memory;
  ladders_serve(): void;
}

/** Each reply of the harness begins with it. */
const MARKER = `ladders-${Math.random()}:`;
/** How many of the innermost calls a crash tells of. */
const FRAMES = 30;
const LAST_WORDS = 300;

const input = new OpenFile(new File([]));
let compiled: { number: number; module: WebAssembly.Module } | undefined;
let running: Exports | undefined;
let reply: string | undefined;
/** The end of standard error, where the library says why it gives up. */
let errors = "";

function takeLine(line: string): void {
  if (line.startsWith(MARKER)) reply = line.slice(MARKER.length);
  else if (line) print(`${line}\n`);
}

function instantiate(): Exports {
  // The library's last words have no line end.
  const stderr = new ConsoleStdout((bytes) => {
    const text = new TextDecoder().decode(bytes);
    errors = (errors + text).slice(-LAST_WORDS);
    print(text);
  });
  const wasi = new WASI(
    [],
    [`LADDERS_MARKER=${MARKER}`],
    [input, ConsoleStdout.lineBuffered(takeLine), stderr],
    { debug: false },
  );
  const imports = { wasi_snapshot_preview1: wasi.wasiImport };
  const exports = new WebAssembly.Instance(compiled?.module as WebAssembly.Module, imports)
    .exports as unknown as Exports;
  wasi.initialize({ exports });
  return exports;
}

/** A program that has trapped or exited is started anew for the next call. */
function attempt(run: () => void): Answer {
  reply = undefined;
  errors = "";
  try {
    run();
    return replied(reply ?? "error");
  } catch (error) {
    running = undefined;
    if (error instanceof WASIProcExit) return reply === "time" ? replied(reply) : { outcome: "exited" };
    if (errors.includes("bad_alloc")) return replied("memory");
    const offsets = (error as Error).stack?.match(/(?<=wasm-function\[\d+\]:)0x[\da-f]+/g) ?? [];
    const frames = offsets.slice(0, FRAMES).map((offset) => `    at ${offset}`);
    // A check that fails has said why, but a flood of output may have hidden that.
    const hidden = isPrinting() ? [] : [errors];
    const words = /unreachable/i.test(String(error)) ? hidden : [String(error)];
    printError([...words, ...frames].join("\n"));
    return replied("error");
  }
}

Object.assign(Error, { stackTraceLimit: FRAMES });
serve<CppRequest>({
  async answer(request) {
    if ("program" in request) {
      const { number, program, inDetail } = request;
      if (compiled?.number !== number) compiled = { number, module: await WebAssembly.compile(program) };
      printAtOnce(inDetail);
      return attempt(() => {
        running = instantiate();
        reply = "ready";
      });
    }
    if ("call" in request.action) input.file.data = new TextEncoder().encode(`${request.action.call}\n`);
    input.file_pos = 0n;
    return attempt(() => (running ??= instantiate()).ladders_serve());
  },
});
