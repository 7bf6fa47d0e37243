// Loads and calls a solution as the judge would, for the command and the page alike. Each method gives
// a reply. It knows nothing of processes, pipes or files.

const queues = require("./vendor/queues.cjs");

/** Names that the judge supplies and we do not, by the package that has them. */
const UNSUPPLIED = {
  lodash: ["_"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/linked-list": ["LinkedList", "DoublyLinkedList"],
  "@datastructures-js/set": ["EnhancedSet"],
  "@datastructures-js/graph": ["Graph", "DirectedGraph"],
  "@datastructures-js/binary-search-tree": ["BinarySearchTree", "AvlTree"],
};
const SUPPLIED_PACKAGE = /^@datastructures-js\/(queue|deque|priority-queue)$/;
/** How long a file that awaits at its top level is waited for. */
const AWAITING_MS = 300;
const LONGEST_VALUE = 100;
/** In a function's scope the file may `await`, and its declarations meet no other file's. */
const OPENING = "(async function () {";

class MissingLibrary extends Error {}

/**
 * The library whose lack caused an error, if that is what did.
 * @param {any} error
 * @returns {string | undefined}
 */
function missingLibrary(error) {
  if (error instanceof MissingLibrary) return error.message;
  const words = error?.name === "ReferenceError" ? error.message : "";
  const name = words.replace(/^Can't find variable: | is not defined$/, "");
  return Object.entries(UNSUPPLIED).find(([, names]) => names.includes(name))?.[0];
}

/**
 * A module's text as a script's, with every line in its place.
 * @param {string} source
 */
function asScript(source) {
  const imports = /^[ \t]*import\s+(?:([\w$\s,{}*]+?)\s*from\s*)?(["'][^"'\n]+["']);?/gm;
  return source
    .replace(/^#!.*/, "")
    .replace(/\bimport\.meta\b/g, "module.meta")
    .replace(/(?<![\w$.])import\(/g, "module.import(")
    .replace(imports, (_, /** @type {string | undefined} */ names, /** @type {string} */ from) => {
      const parts = names?.replace(/\*\s*as\s/, "").match(/\{[^}]*\}|[\w$]+/g) ?? [];
      const bindings = parts.map((part) => `var ${part.replace(/\sas\s/g, ": ")} = require(${from});`);
      return bindings.join(" ");
    })
    .replace(/(?<=^[ \t]*|[;}][ \t]*)export\s+default\s+(?=(?:function|class)\s+[\w$])/gm, "")
    .replace(/(?<=^[ \t]*|[;}][ \t]*)export\s+default\s/gm, "module.exports = ")
    .replace(/(?<=^[ \t]*|[;}][ \t]*)export\s*\{[^}]*\};?/gm, (list) => list.replace(/[^\n]/g, ""))
    .replace(
      /(?<=^[ \t]*|[;}][ \t]*)export\s+(?=const|let|var|function|class|async|type|interface|enum)/gm,
      "",
    );
}

/**
 * The judge has had versions 5 and 6 of the priority queues. Those of 5 take their options as an
 * object, and with none they hand back `{priority, element}`.
 * @param {string} source
 */
function suppliedTo(source) {
  const options = /PriorityQueue(?:<.*>)?\(\s*([{)])/.exec(source)?.[1];
  const isOlder = options === "{" || (options === ")" && /\b(element|priority)\b/.test(source));
  return {
    ...queues.lines,
    ...(isOlder || /PriorityQueue\.from\(/.test(source) ? queues.older : queues.newer),
  };
}

/**
 * The function of that name in a class, an object or a module, or else the holder itself.
 * @param {any} holder
 * @param {string} name
 * @returns {((...parameters: any[]) => unknown) | undefined}
 */
function solutionIn(holder, name) {
  if (typeof holder?.[name] === "function") return holder[name].bind(holder);
  if (typeof holder !== "function") return holder && solutionIn(holder.default ?? holder.Solution, name);
  const isClass = holder.prototype?.[name] || /^class\b/.test(holder);
  return isClass ? (...parameters) => new holder()[name](...parameters) : holder;
}

/**
 * After their count, each is its depth, its rows and columns, and then its numbers.
 * @param {string} line
 */
function parameters(line) {
  const [count, ...rest] = line.split(" ").map(Number);
  return Array.from({ length: count }, () => {
    const [depth, rows, columns] = rest.splice(0, 3);
    const table = Array.from({ length: rows }, () => rest.splice(0, columns));
    return [table[0][0], table[0], table][depth];
  });
}

/**
 * @typedef {object} Host
 * @property {(script: string) => any} evaluate Gives an expression's value, or throws its syntax error.
 * @property {(name: string) => any} installed Gives a package, or undefined if it is not there.
 * @property {(value: unknown) => string} show
 * @property {(error: unknown) => void} printError
 */

class Harness {
  /** @type {ReturnType<typeof solutionIn>} */
  #solve;
  #stepsLeft = 0;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const ladders_step = () => {
      if (--this.#stepsLeft < 0) throw new Error("out of steps");
    };
    Object.assign(globalThis, { ladders_step });
  }

  /**
   * @param {string} source
   * @param {string} path The function with the classes around it. It is empty for a whole program.
   */
  async load(source, path, steps = 0) {
    [this.#solve, this.#stepsLeft] = [undefined, steps];
    let script;
    try {
      script = await this.#host.evaluate(`${OPENING}${asScript(source)}\n})`);
    } catch (error) {
      this.#host.printError(error);
      return "broken";
    }
    /** @type {() => unknown} */
    let holder = () => undefined;
    const laddersExpose = (/** @type {() => unknown} */ exposed) => (holder = exposed);
    Object.assign(globalThis, this.#globals(source, !path), { laddersExpose });

    /** @type {unknown} */
    let failure;
    let timer;
    const patience = new Promise((resolve) => (timer = path && setTimeout(resolve, AWAITING_MS)));
    await Promise.race([script(), patience]).catch((error) => (failure = error));
    clearTimeout(timer);
    try {
      this.#solve = solutionIn(holder(), path.split(".").at(-1) ?? "");
    } catch (error) {
      failure ??= error;
    }
    // Once the solution is defined, what is left of its author's own tests may fail.
    if (failure && (!this.#solve || missingLibrary(failure))) return this.failure(failure);
    return this.#solve || !path ? "ready" : "uncallable";
  }

  /** @param {string} line */
  call(line, steps = 0) {
    this.#stepsLeft = steps;
    try {
      const answer = this.#solve?.apply(undefined, parameters(line));
      const text = Number.isInteger(answer) ? answer : this.#host.show(answer).replace(/\s+/g, " ");
      return `answer ${String(text).slice(0, LONGEST_VALUE)}`;
    } catch (error) {
      return this.failure(error);
    }
  }

  /** @param {any} error */
  failure(error) {
    if (this.#stepsLeft < 0) return "time";
    const heading = error?.stack ? `${error.name}: ${error.message}` : `thrown: ${this.#host.show(error)}`;
    this.#host.printError(`\nladders-error ${heading.split("\n")[0]}\n`);
    this.#host.printError(error);
    const library = missingLibrary(error);
    if (library) return `missing ${library}`;
    // V8 gives the same error for `new Array(NaN)`, which is a slip.
    const isFull = /^RangeError: Invalid array length\s+at Array\.push/.test(error?.stack);
    return isFull || /out of memory|allocation size overflow/i.test(error?.message ?? error)
      ? "memory"
      : "error";
  }

  /**
   * @param {string} source
   * @param {boolean} isProgram
   */
  #globals(source, isProgram) {
    const supplied = suppliedTo(source);
    const module = {
      exports: {},
      meta: { url: "file:///submission.js", main: isProgram },
      import: async (/** @type {string} */ name) => ({ default: require(name), ...require(name) }),
    };
    const require = (/** @type {string} */ name) => {
      const found = this.#host.installed(name) ?? (SUPPLIED_PACKAGE.test(name) ? supplied : undefined);
      if (found === undefined) throw new MissingLibrary(name);
      return found;
    };
    require.main = isProgram ? module : undefined;
    /** @type {Record<string, any>} */
    const globals = { ...supplied, require, module, exports: module.exports };
    for (const [library, names] of Object.entries(UNSUPPLIED)) {
      for (const name of names.filter((each) => new RegExp(`\\b${each}[.(]`).test(source))) {
        const found = this.#host.installed(library);
        if (found) globals[name] = library === "lodash" ? found : found[name];
      }
    }
    return globals;
  }
}

/**
 * An error's text, less what was put into the file.
 * @param {string} text
 */
const withoutScaffolding = (text) =>
  text.replace(OPENING, "").replace(/("use strict";)?;laddersExpose\(.*?\);/, "");

module.exports = { Harness, asScript, withoutScaffolding };
