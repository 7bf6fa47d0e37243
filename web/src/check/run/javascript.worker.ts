// Runs JavaScript with the harness that the command uses.

import { Harness, withoutScaffolding } from "../../../../harness/javascript/harness.cjs";
import type { Load, Order } from "../types";
import { requireAmong } from "./neighbours";
import { isPrinting, print, printAtOnce, printError, replied, serve } from "./serve";

declare function importScripts(address: string): void;

/** What stack traces are to call the visitor's script, and the address by which they do. */
let file = "";
let address = "";
let requireOwn: (name: string) => unknown;

/**
 * Unlike `eval`, a script of its own needs no exception in the security policy. It is run from a
 * timer, since only an error that nobody catches tells the line of a syntax error.
 */
function evaluate(expression: string): Promise<unknown> {
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(new Blob([`self.laddersValue = ${expression}`], { type: "text/javascript" }));
  return new Promise((resolve, reject) => {
    onerror = (_message, _source, line, _column, error) => {
      const words = error?.message.replace(/^Failed to execute 'importScripts'.*?: /, "");
      // A brace too many or too few is noticed on the last line, which is the harness's.
      const lastOwn = expression.slice(0, expression.lastIndexOf("\n")).trimEnd().split("\n").length;
      reject(`${file}:${Math.min(line ?? lastOwn, lastOwn)}: SyntaxError: ${words}`);
      return true;
    };
    setTimeout(() => {
      importScripts(address);
      resolve(Reflect.get(self, "laddersValue"));
    });
  });
}

function show(value: unknown): string {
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
  if (!isPrinting()) return;
  print(`${values.map((value) => (typeof value === "string" ? value : show(value))).join(" ")}\n`);
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return typeof error === "string" ? error : show(error);
  const frames = (error.stack ?? "").split("\n").filter((frame) => frame.includes(address));
  return withoutScaffolding([String(error), ...frames].join("\n").replaceAll(address, file));
}

const harness = new Harness({
  evaluate,
  installed: (name) => requireOwn(name),
  show,
  printError: (error) => printError(describe(error)),
});

for (const name of ["log", "info", "debug", "warn", "error", "table", "dir", "trace"]) {
  Reflect.set(console, name, log);
}
Object.assign(self, { process: { stdout: { write: print }, env: {}, argv: [] } });
serve<Order>({
  async answer({ action, steps }) {
    if ("call" in action) return replied(harness.call(action.call, steps ?? 0));
    const { load } = action as { load: Load };
    printAtOnce(load.in_detail);
    file = load.language === "typescript" ? "submission.ts" : "submission.js";
    requireOwn = await requireAmong(load.neighbours, evaluate);
    return replied(await harness.load(load.source, load.function, steps ?? 0));
  },
});
