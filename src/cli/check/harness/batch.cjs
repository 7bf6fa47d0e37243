// Runs any of a batch of edited solutions, and counts their steps.

const { readFileSync, readdirSync, writeFileSync } = require("node:fs");
const process = require("node:process");

const loader = require("./loader.cjs");

const OUT_OF_STEPS = -1_000_001;
const CRASHED = -1_000_002;

let steps = 0;

function step() {
  if (--steps < 0) throw new Error("out of steps");
}

/**
 * Each candidate gets a function's scope, so that its declarations do not meet the others'.
 * @param {string} script
 * @param {string} name
 * @param {(name: string) => any} installed
 */
function load(script, name, installed) {
  Object.assign(globalThis, loader.environment(script, installed, name));
  const enclosed = loader.enclosed(script, name);
  const allowed = steps;
  // The file's own tests may fail, once the solution is defined.
  new Function(`return ${enclosed.script}`)().catch(() => {});
  steps = allowed;
  return enclosed.find();
}

/**
 * @param {string} name
 * @param {(name: string) => any} installed
 * @returns {(...parameters: any[]) => unknown}
 */
function solver(name, installed) {
  Object.assign(globalThis, { ladders_step: step });
  process.stdout.write = process.stderr.write = () => true;
  /** @type {((...parameters: any[]) => unknown) | undefined} */
  let solve;
  return ([candidate, allowed, isFresh], ...parameters) => {
    steps = allowed;
    try {
      if (isFresh) {
        solve = undefined;
        solve = load(loader.asScript(readFileSync(`candidate${candidate}.js`, "utf8")), name, installed);
      }
      return solve ? solve(...parameters) : CRASHED;
    } catch {
      return steps < 0 ? OUT_OF_STEPS : CRASHED;
    }
  };
}

/**
 * Turns TypeScript that tsc has not seen into scripts.
 * @param {(source: string) => string | Promise<string>} strip
 */
async function stripAll(strip) {
  for (const file of readdirSync(".").filter((each) => /^candidate\d+\.ts$/.test(each))) {
    try {
      writeFileSync(file.replace(/ts$/, "js"), await strip(readFileSync(file, "utf8")));
    } catch {
      // With no script, this candidate counts as one that crashes.
    }
  }
}

module.exports = { solver, stripAll };
