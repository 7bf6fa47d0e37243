// A student's other JavaScript files, for `require` to find as Node would.

import type { Neighbours } from "../types";

const ENDINGS = ["", ".js", ".cjs", ".mjs", ".ts", "/index.js", "/index.ts"];

type Require = (name: string) => unknown;
type Body = (require: Require, module: { exports: unknown }, exports: unknown) => void;

/** Gives the solution's own `require`, which has nothing for a name that is not one of these files. */
export async function requireAmong(
  { files, folder }: Neighbours,
  evaluate: (expression: string) => Promise<unknown>,
): Promise<Require> {
  const bodies = new Map<string, Body>();
  for (const [path, text] of Object.entries(files)) {
    const broken = () => () => {
      throw new SyntaxError(`${path} does not compile`);
    };
    const body = await evaluate(`(function (require, module, exports) {${text}\n})`).catch(broken);
    bodies.set(path, body as Body);
  }
  const modules = new Map<string, { exports: unknown }>();
  const requireFrom = (home: string) => (name: string) => {
    const stem = name.startsWith(".") && resolved(home + name);
    const path = ENDINGS.map((ending) => stem + ending).find((each) => stem && bodies.has(each));
    if (path && !modules.has(path)) {
      const module = { exports: {} };
      modules.set(path, module);
      bodies.get(path)?.(requireFrom(path.replace(/[^/]*$/, "")), module, module.exports);
    }
    return path && modules.get(path)?.exports;
  };
  return requireFrom(folder);
}

function resolved(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts.join("/");
}
