// Runs Python on Pyodide, with the harness that the command uses.

import type { loadPyodide } from "pyodide";
import ladders_harness from "../../../../harness/python/ladders_harness.py?raw";
import ladders_python2 from "../../../../harness/python/ladders_python2.py?raw";
import type { Load, Order } from "../types";
import { type Answer, isPrinting, print, printAtOnce, printError, replied, serve } from "./serve";

const MODULES = { ladders_harness, ladders_python2 };
const SIGINT = 2;
/** The command's limit, and Python's own share. */
const MOST_BYTES = (512 + 24) << 20;
const PAGE_BYTES = 1 << 16;
/**
 * A call from Python to Python takes none of the browser's small stack, but one through C does. So
 * `@cache` gets its version in Python. The limit is the command's.
 */
const DEEP_RECURSION = `
import functools, importlib, sys
sys.modules["_functools"] = None
importlib.reload(functools)
sys.setrecursionlimit(20_000)
`;

interface Harness {
  load(source: string, path: string, isPython2: boolean, steps: number): string;
  call(line: string, steps: number): string;
}

let harness: Harness;
let deadline = Infinity;

/**
 * Python looks at this for Ctrl-C. A real buffer would have to be shared with another thread, which
 * takes special headers. Reading the clock here spares a new start after each run that hangs.
 */
const alarm = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_cleared) {},
};

/** Python then raises a MemoryError, where the browser would end the whole tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("past the limit");
    return grow.call(this, pages);
  };
}

async function setUp(indexURL: string): Promise<void> {
  limitMemory();
  const module: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${indexURL}pyodide.mjs`
  );
  const pyodide = await module.loadPyodide({ indexURL, args: ["-u"], stdin: () => null });
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array) => {
    if (isPrinting()) print(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.runPython(DEEP_RECURSION);
  for (const [name, source] of Object.entries(MODULES)) pyodide.FS.writeFile(`${name}.py`, source);
  harness = pyodide.pyimport("ladders_harness").Harness(printError);
  pyodide.setInterruptBuffer(alarm as unknown as Int32Array);
}

function within(milliseconds: number, run: () => string): Answer {
  deadline = performance.now() + milliseconds;
  try {
    return replied(run());
  } catch (error) {
    if (String(error).includes("KeyboardInterrupt")) return replied("time");
    // The browser's stack has run out, and has taken the interpreter with it.
    if (/call stack size|too much recursion/.test(String(error)))
      return { outcome: "too_deep", isSpent: true };
    throw error;
  } finally {
    deadline = Infinity;
  }
}

serve<Order>({
  setUp,
  answer({ action, milliseconds, steps }) {
    if ("call" in action) return within(milliseconds, () => harness.call(action.call, steps ?? 0));
    const { load } = action as { load: Load };
    printAtOnce(load.in_detail);
    const isPython2 = load.language === "python2";
    return within(milliseconds, () => harness.load(load.source, load.function, isPython2, steps ?? 0));
  },
});
