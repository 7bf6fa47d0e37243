// Runs Python on Pyodide, with the loader of the command's harness.

import type { loadPyodide } from "pyodide";
import loader from "../../../src/cli/check/harness/ladders_loader.py?raw";
import python2 from "../../../src/cli/check/harness/ladders_python2.py?raw";
import harnessSource from "./harness.py?raw";
import { isPrinting, print, printError, serve } from "./serve";
import type { Task } from "./types";

const MODULES = { ladders_loader: loader, ladders_python2: python2, ladders_harness: harnessSource };
const SIGINT = 2;

interface Harness {
  load(source: string, entry: string, mayBePython2: boolean, steps: number): string;
  call(board: string, steps: number): string;
}

let harness: Harness;
let writeSource: (source: string) => void;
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
  // A traceback quotes its lines from the file.
  writeSource = (source) => pyodide.FS.writeFile("submission.py", source);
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

function load({ program, loading_milliseconds: limit, steps }: Task): string {
  writeSource(program.source);
  return within(limit, () =>
    harness.load(program.source, program.entry, program.may_be_python_2, steps ?? 0),
  );
}

function call({ board, milliseconds, steps }: Task): string {
  return within(milliseconds, () => harness.call(JSON.stringify(board), steps ?? 0));
}

serve({ start, load, call });
