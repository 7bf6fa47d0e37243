// Runs any of a batch of edited solutions, and counts their steps.

const { existsSync, readFileSync } = require("node:fs");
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
  Object.assign(globalThis, loader.environment(script, installed));
  /** @type {(expression: string) => any} */
  let evaluate = () => undefined;
  const run = new Function("ladders_expose", `ladders_expose((expression) => eval(expression));\n${script}`);
  const allowed = steps;
  try {
    run((/** @type {typeof evaluate} */ inScope) => (evaluate = inScope));
  } catch {
    // The file's own tests may fail, once the solution is defined.
  }
  steps = allowed;
  return loader.entry(name, evaluate);
}

/**
 * @param {string} name
 * @param {(name: string) => any} installed
 * @param {((source: string) => string) | undefined} strip For TypeScript that tsc has not seen.
 * @returns {(...parameters: any[]) => unknown}
 */
function solver(name, installed, strip) {
  Object.assign(globalThis, { ladders_step: step });
  process.stdout.write = process.stderr.write = () => true;
  /** @type {((...parameters: any[]) => unknown) | undefined} */
  let solve;
  return ([candidate, allowed, isFresh], ...parameters) => {
    steps = allowed;
    try {
      if (isFresh) {
        solve = undefined;
        const isScript = existsSync(`candidate${candidate}.js`);
        const text = readFileSync(`candidate${candidate}.${isScript ? "js" : "ts"}`, "utf8");
        solve = load(loader.asScript(strip && !isScript ? strip(text) : text), name, installed);
      }
      return solve ? solve(...parameters) : CRASHED;
    } catch {
      return steps < 0 ? OUT_OF_STEPS : CRASHED;
    }
  };
}

module.exports = { solver };
