// Runs Python on Pyodide, with the harness that the command uses.

import type { loadPyodide, PyodideAPI } from "pyodide";
import ladders_harness from "../../../../harness/python/ladders_harness.py?raw";
import ladders_imports from "../../../../harness/python/ladders_imports.py?raw";
import ladders_python2 from "../../../../harness/python/ladders_python2.py?raw";
import type { Load, Neighbours, Order } from "../types";
import { type Answer, isPrinting, print, printAtOnce, printError, replied, serve } from "./serve";
import { importTool, type ToolFiles } from "./tool-files";

export type PythonRequest = Order | "snapshot";

/** What a worker starts from. The first has no `snapshot` of Python's memory, and is there to make it. */
export interface Interpreter {
  module: WebAssembly.Module;
  snapshot?: Uint8Array;
}

type Config = NonNullable<Parameters<typeof loadPyodide>[0]>;

const MODULES = { ladders_harness, ladders_imports, ladders_python2 };
/** The folder for a student's other files. */
const BESIDE = "/beside/";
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
/** A harness imports all that the judge supplies. */
const IMPORTS = "import ladders_harness; ladders_harness.Harness(None)";

interface Harness {
  package: string;
  load(source: string, path: string, isPython2: boolean, steps: number): string;
  call(line: string, steps: number): string;
}

let pyodide: PyodideAPI;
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

async function start(files: ToolFiles, { module, snapshot }: Interpreter): Promise<PyodideAPI> {
  // One module serves every worker, so the browser compiles and optimises it once.
  WebAssembly.instantiateStreaming = async (_response, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const [loader, runtime] = await Promise.all([
    importTool<{ loadPyodide: typeof loadPyodide }>(files, "pyodide.mjs"),
    importTool<{ default: Config["createPyodideModule"] }>(files, "pyodide.asm.mjs"),
  ]);
  return loader.loadPyodide({
    indexURL: files.folder,
    createPyodideModule: runtime.default,
    args: ["-u"],
    stdin: () => null,
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}

async function setUp(files: ToolFiles, interpreter: Interpreter): Promise<void> {
  limitMemory();
  pyodide = await start(files, interpreter);
  for (const [name, source] of Object.entries(MODULES)) pyodide.FS.writeFile(`${name}.py`, source);
  if (!interpreter.snapshot) return void pyodide.runPython(DEEP_RECURSION + IMPORTS);
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array) => {
    if (isPrinting()) print(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  harness = pyodide.pyimport("ladders_harness").Harness(printError);
  pyodide.setInterruptBuffer(alarm as unknown as Int32Array);
}

function openToImports({ files, folder }: Neighbours): void {
  for (const [path, text] of Object.entries(files)) {
    pyodide.FS.mkdirTree(BESIDE + path.replace(/[^/]*$/, ""));
    pyodide.FS.writeFile(BESIDE + path, text);
  }
  harness.package = pyodide.pyimport("ladders_imports").reach(BESIDE + folder, folder.split("/").length - 1);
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

serve<PythonRequest, Interpreter>({
  setUp,
  answer(request) {
    if (request === "snapshot") return { ...replied("ready"), made: pyodide.makeMemorySnapshot().slice() };
    const { action, milliseconds, steps } = request;
    if ("call" in action) return within(milliseconds, () => harness.call(action.call, steps ?? 0));
    const { load } = action as { load: Load };
    printAtOnce(load.in_detail);
    openToImports(load.neighbours);
    const isPython2 = load.language === "python2";
    return within(milliseconds, () => harness.load(load.source, load.function, isPython2, steps ?? 0));
  },
});
