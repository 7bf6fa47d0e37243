// Loads a solution as the judge would, and calls it on one board after another.

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");

const FILE = "submission.js";
const [home, marker] = process.argv.slice(2);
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
const reply = (text) => write(`\n${marker}${text}\n`);

/**
 * @param {string} text
 * @param {unknown} error
 * @returns {never}
 */
function giveUp(text, error) {
  write(util.types.isNativeError(error) ? error.stack : util.inspect(error));
  reply(text);
  return exit(1);
}

function load() {
  const source = readFileSync(FILE, "utf8").replace(/^export (default |\{.*\};?)?/gm, "");
  const ownRequire = createRequire(path.join(home, FILE));
  const module = { exports: {} };
  Object.assign(globalThis, require("./supplied.cjs"), { require: ownRequire, module, exports: module.exports });
  /** @type {vm.Script} */
  let script;
  try {
    script = new vm.Script(source, { filename: FILE });
  } catch (error) {
    giveUp("broken", error);
  }
  // The file may end with its author's own tests, which may fail, hang, read input or exit.
  /** @type {unknown} */
  let failure;
  const refuse = () => {
    throw new Error("the file exits or reads standard input");
  };
  Object.assign(process, { exit: refuse });
  Object.assign(fs, {
    readFileSync: (/** @type {string | number} */ file, /** @type {BufferEncoding} */ options) =>
      file === 0 || file === "/dev/stdin" ? refuse() : readFileSync(file, options),
  });
  try {
    script.runInThisContext({ timeout: 2000 });
  } catch (error) {
    failure = error;
  }
  process.exit = exit;
  for (const expression of ["snakesAndLadders", "Solution.prototype.snakesAndLadders && (b => new Solution().snakesAndLadders(b))"]) {
    try {
      const found = vm.runInThisContext(expression);
      if (typeof found === "function") return found;
    } catch {
      // It is not defined in this way.
    }
  }
  return failure ? giveUp("error", failure) : giveUp("broken", `${FILE} has no function snakesAndLadders`);
}

const chunk = Buffer.alloc(1 << 16);

/** One board is sent at a time, so nothing follows its last line. */
function readBoard() {
  let text = "";
  while (text === "" || text.split("\n").length < parseInt(text) + 2) {
    const count = patiently(() => fs.readSync(0, chunk));
    if (count === 0) exit(0);
    text += chunk.toString("latin1", 0, count);
  }
  return text.trim().split("\n").slice(1).map((row) => row.split(" ").map(Number));
}

// Node would hold back what is printed until this loop ends, and it never does.
process.stdout.write = write;
process.stderr.write = write;
const solve = load();
reply("ready");
for (;;) {
  const board = readBoard();
  try {
    const answer = solve(board);
    reply(`answer ${Number.isInteger(answer) ? answer : util.inspect(answer).replace(/\s+/g, " ").slice(0, 100)}`);
  } catch (error) {
    giveUp("error", error);
  }
}
