// Calls a JavaScript or TypeScript solution on one board after another, or runs a whole program.

const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");
const timers = require("node:timers/promises");
const url = require("node:url");
const util = require("node:util");
const vm = require("node:vm");
const { Buffer } = require("node:buffer");
const process = require("node:process");

const loader = require("./loader.cjs");

const { LADDERS_MARKER: MARKER, LADDERS_FUNCTION: FUNCTION, LADDERS_HOME: HOME = "" } = process.env;
const SCRIPT = "submission.js";
const FILE = fs.existsSync("submission.ts") ? "submission.ts" : SCRIPT;
/** The milliseconds that a file which calls its own solution may take to load. */
const OWN_TESTS = 300;
const { exit } = process;
const { readFileSync } = fs;

/**
 * Repeats a call on a pipe that is not ready yet.
 * @param {() => number} call
 */
function patiently(call) {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @param {unknown} text */
function write(text) {
  let bytes = Buffer.from(String(text));
  while (bytes.length > 0) bytes = bytes.subarray(patiently(() => fs.writeSync(1, bytes)));
  return true;
}

/** @param {string} text */
const reply = (text) => write(`\n${MARKER}${text}\n`);

/** @param {string} stack With lines of the script that tsc wrote, if it wrote one. */
function inOwnLines(stack) {
  if (!fs.existsSync(`${SCRIPT}.map`)) return stack;
  const map = new modules.SourceMap(JSON.parse(readFileSync(`${SCRIPT}.map`, "utf8")));
  return stack.replace(/submission\.ts:(\d+):(\d+)/g, (place, line, column) => {
    const found = map.findEntry(line - 1, column - 1);
    return "originalLine" in found ? `${FILE}:${found.originalLine + 1}:${found.originalColumn + 1}` : place;
  });
}

/**
 * @param {any} error
 * @param {string} otherwise The reply, unless a library is missing.
 * @returns {never}
 */
function giveUp(error, otherwise) {
  const library = loader.missingLibrary(error);
  if (!library) write(util.types.isNativeError(error) ? inOwnLines(`${error.stack}`) : util.format("%s", error));
  reply(library ? `missing ${library}` : otherwise);
  return exit(1);
}

/**
 * Deno strips types only from a module that it loads, so the source becomes a function's body.
 * @param {string} source
 */
async function stripByLoading(source) {
  const wrapper = path.resolve("wrapper.mts");
  fs.writeFileSync(wrapper, `export default function () { ${loader.asScript(source)}\n}`);
  const text = String((await import(url.pathToFileURL(wrapper).href)).default);
  return text.slice(text.indexOf("{") + 1, -1);
}

/** @returns {(source: string) => string | Promise<string>} The runtime's own way to strip types. */
function typeStripper() {
  const { Bun, Deno } = /** @type {any} */ (globalThis);
  if (Deno) return stripByLoading;
  if (Bun) return (source) => new Bun.Transpiler({ loader: "ts" }).transformSync(source);
  const strip = /** @type {any} */ (modules).stripTypeScriptTypes;
  if (!strip) {
    write("this runtime cannot strip types");
    exit(1);
  }
  process.removeAllListeners("warning");
  return (source) => {
    try {
      return strip(source, { sourceUrl: FILE });
    } catch (error) {
      if (/** @type {any} */ (error).code !== "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX") throw error;
    }
    try {
      // An enum or a parameter property needs more than stripping, and lines then move.
      return strip(source, { mode: "transform" });
    } catch {
      reply("missing tsc");
      return exit(1);
    }
  };
}

/** @param {string} name */
function installed(name) {
  const ownRequire = modules.createRequire(path.join(HOME, FILE));
  try {
    ownRequire.resolve(name);
  } catch {
    return undefined;
  }
  return ownRequire(name);
}

/**
 * @template T
 * @param {() => T} compile
 */
function compiled(compile) {
  try {
    return compile();
  } catch (error) {
    return giveUp(error, "broken");
  }
}

/**
 * Only a module may `await` outside a function, so such a file becomes an async function's body.
 * @param {string} source
 */
function awaitsAtTop(source) {
  try {
    if (/\bawait\b/.test(source)) vm.compileFunction(source);
    return false;
  } catch {
    return true;
  }
}

/** @param {string} source */
const asAsyncCall = (source) => `(async () => {\n${source}\n})()`;
/** For a script that `asAsyncCall` made, so that lines keep their numbers. */
const WRAPPED = { filename: FILE, lineOffset: -1 };

/** @param {string} source */
function runProgram(source) {
  const { require, module, exports } = loader.environment(source, installed, "");
  require.main = module;
  module.meta.main = true;
  const names = ["require", "module", "exports", "__dirname"];
  const program = compiled(() =>
    awaitsAtTop(source)
      ? vm.compileFunction(asAsyncCall(source), names, WRAPPED)
      : vm.compileFunction(source, names, { filename: FILE }),
  );
  process.on("uncaughtException", (error) => giveUp(error, "error"));
  program(require, module, exports, process.cwd());
}

/**
 * For a file that awaits at its top level, or keeps the solution in an inner scope.
 * @param {string} source
 * @param {string} name
 * @param {vm.RunningScriptOptions} limit
 */
async function runEnclosed(source, name, limit) {
  const { script, find } = loader.enclosed(source, name);
  // A syntax error is to be shown in the file's own words.
  compiled(() => new vm.Script(asAsyncCall(source), WRAPPED));
  /** @type {unknown} */
  let failure;
  try {
    const ending = new vm.Script(script, { filename: FILE }).runInThisContext(limit);
    await Promise.race([ending, timers.setTimeout(OWN_TESTS)]);
  } catch (error) {
    failure = error;
  }
  return { found: find(), failure };
}

/**
 * @param {string} source
 * @param {string} name
 * @param {vm.RunningScriptOptions} limit
 */
function runScript(source, name, limit) {
  const script = compiled(() => new vm.Script(source, { filename: FILE }));
  /** @type {unknown} */
  let failure;
  try {
    script.runInThisContext(limit);
  } catch (error) {
    failure = error;
  }
  return { found: loader.entry(name, (expression) => vm.runInThisContext(expression)), failure };
}

/**
 * The file may end with its author's own tests, which may fail, hang, read input or exit.
 * @param {string} source
 * @param {string} name
 */
async function load(source, name) {
  const refuse = () => {
    throw new Error("the file exits or reads standard input");
  };
  Object.assign(process, { exit: refuse });
  Object.defineProperty(process, "stdin", { value: Readable.from([]) });
  Object.assign(fs, {
    readFileSync: (/** @type {string | number} */ file, /** @type {BufferEncoding} */ options) =>
      file === 0 || file === "/dev/stdin" ? refuse() : readFileSync(file, options),
  });
  const hasOwnTests = new RegExp(`(?<!function\\s+)\\b${name}\\s*\\((?![\\w\\s,]*\\)\\s*\\{)`).test(source);
  const run = (/** @type {typeof runScript | typeof runEnclosed} */ way) => {
    Object.assign(globalThis, loader.environment(source, installed, name), { __dirname: HOME });
    return way(source, name, hasOwnTests ? { timeout: OWN_TESTS } : {});
  };
  const plain = awaitsAtTop(source) ? undefined : await run(runScript);
  const { found, failure } = plain?.found ? plain : await run(runEnclosed);
  process.exit = exit;
  if (found && !loader.missingLibrary(failure)) return found;
  if (failure) giveUp(failure, "error");
  reply("uncallable");
  return exit(1);
}

const chunk = Buffer.alloc(1 << 16);

/** Each is its depth, its rows and columns, and then its numbers. */
function readArguments() {
  let line = "";
  while (!line.endsWith("\n")) {
    const count = patiently(() => fs.readSync(0, chunk));
    if (count === 0) exit(0);
    line += chunk.toString("latin1", 0, count);
  }
  const [count, ...rest] = line.split(" ").map(Number);
  return Array.from({ length: count }, () => {
    const [depth, rows, columns] = rest.splice(0, 3);
    const table = Array.from({ length: rows }, () => rest.splice(0, columns));
    return [table[0][0], table[0], table][depth];
  });
}

/**
 * @param {string} source
 * @param {string} name
 */
async function serve(source, name) {
  // Node would hold back what is printed until this loop ends, and it never does.
  process.stdout.write = write;
  process.stderr.write = write;
  // While the file is awaited, its own tests may fail in a callback or a promise.
  for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, () => {});
  const isBatch = "LADDERS_BATCH" in process.env;
  const solve = isBatch ? require("./batch.cjs").solver(name, installed) : await load(source, name);
  reply("ready");
  for (;;) {
    const parameters = readArguments();
    try {
      const answer = solve(...parameters);
      const text = Number.isInteger(answer) ? answer : util.inspect(answer).replace(/\s+/g, " ").slice(0, 100);
      reply(`answer ${text}`);
    } catch (error) {
      giveUp(error, "error");
    }
  }
}

async function main() {
  const strip = fs.existsSync(SCRIPT) ? undefined : typeStripper();
  reply("started");
  let text = readFileSync(strip ? FILE : SCRIPT, "utf8");
  try {
    text = loader.asScript(strip ? await strip(text) : text);
  } catch (error) {
    const words = (util.types.isNativeError(error) && error.stack) || String(error);
    giveUp(words.replace(/file:\S*wrapper\.mts/, FILE), "broken");
  }
  if (strip && "LADDERS_BATCH" in process.env) await require("./batch.cjs").stripAll(strip);
  if (FUNCTION) await serve(text, FUNCTION);
  else runProgram(text);
}

main().catch((error) => giveUp(error, "error"));
