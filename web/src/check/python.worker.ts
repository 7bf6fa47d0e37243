// Runs Python on Pyodide, with the harness that the command uses.

import type { loadPyodide } from "pyodide";
import ladders_harness from "../../../harness/python/ladders_harness.py?raw";
import ladders_python2 from "../../../harness/python/ladders_python2.py?raw";
import { isPrinting, print, printError, serve } from "./serve";

const MODULES = { ladders_harness, ladders_python2 };
const SIGINT = 2;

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

async function start(indexURL: string): Promise<void> {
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
  for (const [name, source] of Object.entries(MODULES)) pyodide.FS.writeFile(`${name}.py`, source);
  harness = pyodide.pyimport("ladders_harness").Harness(printError);
  pyodide.setInterruptBuffer(alarm as unknown as Int32Array);
}

function within(milliseconds: number, run: () => string): string {
  deadline = performance.now() + milliseconds;
  try {
    return run();
  } catch (error) {
    if (String(error).includes("KeyboardInterrupt")) return "time";
    // The browser's stack has run out, and has taken the interpreter with it.
    if (error instanceof RangeError) printError("RecursionError: the recursion is too deep for a browser");
    throw error;
  } finally {
    deadline = Infinity;
  }
}

serve({
  start,
  load: (load, { milliseconds, steps }) =>
    within(milliseconds, () =>
      harness.load(load.source, load.function, load.language === "python2", steps ?? 0),
    ),
  call: (line, { milliseconds, steps }) => within(milliseconds, () => harness.call(line, steps ?? 0)),
});
