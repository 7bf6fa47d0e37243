// Runs a compiled solution, with the harness that the command uses. Its system is WASI with no files.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Order } from "../types";
import { type Answer, isPrinting, print, printAtOnce, printError, replied, serve } from "./serve";

/** To `prepare` a program is the browser's work. None of the visitor's code runs until it is started. */
export type CppRequest = { prepare: Uint8Array<ArrayBuffer> } | Order;

interface Exports {
  memory: WebAssembly.Memory;
  ladders_serve(): void;
  ladders_has_overflowed(): number;
}

/** Each reply of the harness begins with it. */
const MARKER = `ladders-${Math.random()}:`;
/** How many of the innermost calls a crash tells of. */
const FRAMES = 30;
const LAST_WORDS = 300;
const STACK_OVERFLOW = "==1==ERROR: AddressSanitizer: stack-overflow";

const input = new OpenFile(new File([]));
let compiled: WebAssembly.Module;
let running: Exports | undefined;
let reply: string | undefined;
/** The end of standard error, where the library says why it gives up. */
let errors = "";

function takeLine(line: string): void {
  if (line.startsWith(MARKER)) reply = line.slice(MARKER.length);
  else if (line) print(`${line}\n`);
}

function system(): WASI {
  // The library's last words have no line end.
  const stderr = new ConsoleStdout((bytes) => {
    const text = new TextDecoder().decode(bytes);
    errors = (errors + text).slice(-LAST_WORDS);
    print(text);
  });
  return new WASI([], [`LADDERS_MARKER=${MARKER}`], [input, ConsoleStdout.lineBuffered(takeLine), stderr], {
    debug: false,
  });
}

const importsOf = (wasi: WASI) => ({ wasi_snapshot_preview1: wasi.wasiImport });

function instantiate(): Exports {
  const wasi = system();
  const exports = new WebAssembly.Instance(compiled, importsOf(wasi)).exports as unknown as Exports;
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
    const hasOverflowed = running?.ladders_has_overflowed();
    running = undefined;
    if (error instanceof WASIProcExit) return reply === "time" ? replied(reply) : { outcome: "exited" };
    const offsets = (error as Error).stack?.match(/(?<=wasm-function\[\d+\]:)0x[\da-f]+/g) ?? [];
    const frames = offsets.slice(0, FRAMES).map((offset) => `    at ${offset}`);
    // A check that fails has said why, but a flood of output may have hidden that.
    const hidden = isPrinting() ? [] : [errors];
    const words = /unreachable/i.test(String(error)) ? hidden : [String(error)];
    printError([...(hasOverflowed ? [STACK_OVERFLOW] : words), ...frames].join("\n"));
    return replied("error");
  }
}

Object.assign(Error, { stackTraceLimit: FRAMES });
serve<CppRequest>({
  async answer(request) {
    if ("prepare" in request) {
      // WebKit leaves most of its compiling until a module's first instance.
      compiled = (await WebAssembly.instantiate(request.prepare, importsOf(system()))).module;
      return replied("ready");
    }
    if ("start" in request.action) {
      printAtOnce(request.action.start.in_detail);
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
