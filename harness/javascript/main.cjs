// The command's end of the JavaScript harness: its pipes, TypeScript, and whole programs.

const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");
const url = require("node:url");
const util = require("node:util");
const vm = require("node:vm");
const { Buffer } = require("node:buffer");
const process = require("node:process");

const { Harness, asScript, withoutScaffolding } = require("./harness.cjs");

const {
  LADDERS_MARKER: MARKER,
  LADDERS_FUNCTION: FUNCTION = "",
  LADDERS_PACKAGES: PACKAGES = "",
} = process.env;
const HOME = path.resolve(process.env.LADDERS_HOME ?? "");
const IS_BATCH = "LADDERS_BATCH" in process.env;
const { exit } = process;
const { readFileSync } = fs;
const built = (/** @type {string} */ name) => path.join(__dirname, name);
const FILE = fs.existsSync(built("submission.ts")) ? "submission.ts" : "submission.js";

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
  const file = built("submission.js.map");
  if (!fs.existsSync(file)) return stack;
  const map = new modules.SourceMap(JSON.parse(readFileSync(file, "utf8")));
  return stack.replace(/submission\.ts:(\d+):(\d+)/g, (place, line, column) => {
    const found = map.findEntry(line - 1, column - 1);
    return "originalLine" in found ? `${FILE}:${found.originalLine + 1}:${found.originalColumn + 1}` : place;
  });
}

/** @param {unknown} error */
function printError(error) {
  const text = util.types.isNativeError(error) ? inOwnLines(`${error.stack}`) : util.format("%s", error);
  if (!IS_BATCH) write(withoutScaffolding(text).replace(/file:\S*wrapper\S*\.mts/, FILE));
}

/**
 * Deno strips types only from a module that it loads, so the source becomes a function's body.
 * @param {string} source
 */
async function stripByLoading(source) {
  const wrapper = path.resolve(`wrapper${Math.random()}.mts`);
  fs.writeFileSync(wrapper, `export default function () { ${asScript(source)}\n}`);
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
  const packages = PACKAGES.split(path.delimiter).map((folder) => path.join(folder, name));
  for (const place of name.startsWith(".") ? [name] : [name, ...packages]) {
    try {
      ownRequire.resolve(place);
    } catch {
      continue;
    }
    return ownRequire(place);
  }
}

const harness = new Harness({
  evaluate: (script) => vm.runInThisContext(script, { filename: FILE }),
  installed,
  show: util.inspect,
  printError,
});
const strip = fs.existsSync(built("submission.js")) ? undefined : typeStripper();

/**
 * @param {string} stem
 * @param {number} [steps]
 */
async function load(stem, steps) {
  let source = readFileSync(built(stem + (strip ? ".ts" : ".js")), "utf8");
  try {
    if (strip) source = await strip(source);
  } catch (error) {
    printError(error);
    return IS_BATCH ? harness.load("", FUNCTION) : "broken";
  }
  return harness.load(source, FUNCTION, steps);
}

/** @param {string} text */
function giveUp(text) {
  reply(text);
  exit(1);
}

async function runProgram() {
  // Away from the judge, many programs read their input from a file with a name of their own.
  for (const name of ["readFileSync", "createReadStream"]) {
    const read = Reflect.get(fs, name);
    const orInput = (/** @type {any} */ file) =>
      typeof file !== "string" || fs.existsSync(file) ? file : "input.txt";
    Reflect.set(fs, name, (/** @type {any[]} */ ...[file, ...rest]) => read(orInput(file), ...rest));
  }
  process.on("uncaughtException", (error) => giveUp(harness.failure(error)));
  const loading = await load("submission");
  if (loading !== "ready") giveUp(loading);
}

const chunk = Buffer.alloc(1 << 16);

function readLine() {
  let line = "";
  while (!line.endsWith("\n")) {
    const count = patiently(() => fs.readSync(0, chunk));
    if (count === 0) exit(0);
    line += chunk.toString("latin1", 0, count);
  }
  return line;
}

/** What is left of the file's own tests may fail in a callback, read input or exit. */
function ignoreOwnTests() {
  const refuse = () => {
    throw new Error("it exits, or reads standard input");
  };
  for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, () => {});
  Object.assign(process, { exit: refuse });
  Object.defineProperty(process, "stdin", { value: Readable.from([]) });
  Object.assign(fs, {
    readFileSync: (/** @type {string | number} */ file, /** @type {BufferEncoding} */ options) =>
      file === 0 || file === "/dev/stdin" ? refuse() : readFileSync(file, options),
  });
}

async function serve() {
  // Node would hold back what is printed until this loop ends, and it never does.
  process.stdout.write = process.stderr.write = IS_BATCH ? () => true : write;
  ignoreOwnTests();
  reply(IS_BATCH ? "ready" : await load("submission"));
  while (!IS_BATCH) reply(harness.call(readLine()));
  for (;;) {
    const [copy, steps, isFresh, ...call] = readLine().split(" ");
    if (isFresh === "1") await load(`candidate${copy}`, Number(steps));
    reply(harness.call(call.join(" "), Number(steps)));
  }
}

Object.assign(globalThis, { __dirname: process.cwd(), __filename: path.resolve(FILE) });
reply("started");
(FUNCTION ? serve() : runProgram()).catch((error) => giveUp(harness.failure(error)));
