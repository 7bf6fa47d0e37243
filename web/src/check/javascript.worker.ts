// Runs JavaScript as the command's harness does, with the same loader and supplied libraries.

import * as loader from "../../../src/cli/check/harness/loader.cjs";
import { isPrinting, print, printError, serve } from "./serve";
import type { Task } from "./types";

declare function importScripts(address: string): void;

const LONGEST_VALUE = 100;
/** How long a file that awaits at its top level is waited for. */
const OWN_TESTS_MS = 300;
const OUT_OF_STEPS = Symbol("out of steps");

let solve: (board: number[][]) => unknown;
let stepsLeft = 0;
/** The address of the visitor's script, which errors name. */
let scriptAddress = "";

/** Unlike `eval`, a script of its own needs no exception in the security policy. */
function addressOf(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

function evaluate(expression: string): unknown {
  const address = addressOf(`globalThis.laddersValue = (${expression});`);
  try {
    importScripts(address);
    return Reflect.get(globalThis, "laddersValue");
  } finally {
    URL.revokeObjectURL(address);
  }
}

function shown(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  try {
    return JSON.stringify(value, (_, each) =>
      each instanceof Set || each instanceof Map ? [...each] : each,
    );
  } catch {
    return String(value);
  }
}

function log(...values: unknown[]): void {
  if (isPrinting())
    print(`${values.map((value) => (typeof value === "string" ? value : shown(value))).join(" ")}\n`);
}

function giveUp(error: unknown, { program }: Task): string {
  const library = loader.missingLibrary(error);
  if (library) return `missing ${library}`;
  if (!(error instanceof Error)) {
    printError(shown(error));
    return "error";
  }
  const file = program.language === "typescript" ? "submission.ts" : "submission.js";
  const frames = (error.stack ?? "").split("\n").filter((frame) => frame.includes(scriptAddress));
  printError([`${error.name}: ${error.message}`, ...frames].join("\n").replaceAll(scriptAddress, file));
  return "error";
}

/** Gives what the script throws. Only an error that nobody catches tells the line of a syntax error. */
function runScript(address: string): Promise<ErrorEvent | undefined> {
  return new Promise((resolve) => {
    const onError = (event: ErrorEvent) => {
      event.preventDefault();
      resolve(event);
    };
    addEventListener("error", onError, { once: true });
    setTimeout(() => {
      importScripts(address);
      removeEventListener("error", onError);
      resolve(undefined);
    });
  });
}

/**
 * A browser cannot cut a script short and keep what it has defined, as the command does when a
 * file's own tests hang. So each call of the solution is made to throw until the file has loaded.
 */
function withoutOwnTests(script: string, entry: string): string {
  const calls = new RegExp(`(?<!function\\s+)\\b${entry}\\s*\\((?![\\w\\s,]*\\)\\s*\\{)`, "g");
  return script.replace(calls, "$&...laddersNotYet(), ");
}

function laddersNotYet(): [] {
  if (!solve) throw new Error("the file's own tests are not run");
  return [];
}

interface Loaded {
  found?: typeof solve;
  failure?: Pick<ErrorEvent, "error" | "lineno">;
}

async function runPlain(script: string, entry: string): Promise<Loaded> {
  scriptAddress = addressOf(script);
  const failure = await runScript(scriptAddress);
  return { found: loader.entry(entry, evaluate), failure };
}

/** In a function's scope, where the file may `await`, and leaves no globals behind. */
async function runEnclosed(script: string, entry: string): Promise<Loaded> {
  const enclosed = loader.enclosed(script, entry);
  let failure: Loaded["failure"];
  const ended = new Promise<void>((resolve) => {
    const laddersAwait = (ending: Promise<void>) => {
      setTimeout(resolve, OWN_TESTS_MS);
      void ending.catch((error: unknown) => (failure = { error, lineno: 0 })).finally(resolve);
    };
    Object.assign(globalThis, { laddersAwait });
  });
  URL.revokeObjectURL(scriptAddress);
  scriptAddress = addressOf(`laddersAwait(${enclosed.script});`);
  const broken = await runScript(scriptAddress);
  if (broken) return { failure: broken };
  await ended;
  return { found: enclosed.find(), failure };
}

async function load(task: Task, skipsOwnTests: boolean): Promise<string> {
  const { source, entry } = task.program;
  const whole = loader.asScript(source);
  const script = skipsOwnTests ? withoutOwnTests(whole, entry) : whole;
  const run = (way: typeof runPlain) => {
    Object.assign(
      globalThis,
      loader.environment(whole, () => undefined, entry),
    );
    return way(script, entry);
  };
  stepsLeft = task.steps ?? 0;
  // Thousands of edits are screened, so each gets a scope in place of a worker of its own.
  const plain = task.steps === null ? await run(runPlain) : {};
  const isBroken = plain.failure?.error instanceof SyntaxError && !/\bawait\b/.test(script);
  const { found, failure } = plain.found || isBroken ? plain : await run(runEnclosed);
  if (found && !loader.missingLibrary(failure?.error)) {
    solve = found;
    return "ready";
  }
  if (!failure) return "uncallable";
  if (!(failure.error instanceof SyntaxError)) return giveUp(failure.error, task);
  const words = failure.error.message.replace(/^Failed to execute 'importScripts'.*?: /, "");
  printError(`line ${failure.lineno}: SyntaxError: ${words}`);
  return "broken";
}

function call(task: Task): string {
  stepsLeft = task.steps ?? 0;
  try {
    const answer = solve(task.board);
    return `answer ${Number.isInteger(answer) ? answer : shown(answer).slice(0, LONGEST_VALUE)}`;
  } catch (error) {
    return error === OUT_OF_STEPS ? "time" : giveUp(error, task);
  }
}

function ladders_step(): true {
  if (--stepsLeft < 0) throw OUT_OF_STEPS;
  return true;
}

Object.assign(console, {
  log,
  info: log,
  debug: log,
  warn: log,
  error: log,
  table: log,
  dir: log,
  trace: log,
});
Object.assign(globalThis, {
  ladders_step,
  laddersNotYet,
  process: { stdout: { write: print }, env: {}, argv: [] },
});
serve({ load, call });
