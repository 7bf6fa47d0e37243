// Loads a solution as the judge would. It knows nothing of processes, pipes or files.

const { supply } = require("./supplied.cjs");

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
const TEST_PACKAGE = /^(chai|jest|@jest\/globals|mocha|vitest|ava|tape|uvu|expect|should|node:test|bun:test)\b/;

class MissingLibrary extends Error {}

/**
 * The library whose lack caused an error, if that is what did.
 * @param {any} error
 * @returns {string | undefined}
 */
function missingLibrary(error) {
  if (error instanceof MissingLibrary) return error.message;
  const name = /^(\S+) is not defined$/.exec(error?.name === "ReferenceError" ? error.message : "")?.[1];
  return Object.entries(UNSUPPLIED).find(([, names]) => names.includes(name ?? ""))?.[0];
}

/** @type {any} Takes any call and has any member, so that the file's own tests do nothing. */
const inert = new Proxy(function () {}, { get: () => inert, apply: () => inert });

/**
 * A module's text as a script's, with every line in its place.
 * @param {string} source
 */
function asScript(source) {
  const imports = /^[ \t]*import\s+(?:([\w$\s,{}*]+?)\s*from\s*)?(["'][^"'\n]+["']);?/gm;
  return source
    .replace(/^#!.*/, "")
    .replace(/\bimport\.meta\b/g, "module.meta")
    .replace(imports, (_, /** @type {string | undefined} */ names, /** @type {string} */ from) => {
      const parts = names?.replace(/\*\s*as\s/, "").match(/\{[^}]*\}|[\w$]+/g) ?? [];
      const bindings = parts.map((part) => `var ${part.replace(/\sas\s/g, ": ")} = require(${from});`);
      return bindings.join(" ");
    })
    .replace(/^[ \t]*export\s+default\s+(?=(?:function|class)\s+[\w$])/gm, "")
    .replace(/^[ \t]*export\s+default\s/gm, "module.exports = ")
    .replace(/^[ \t]*export\s*\{[^}]*\};?/gm, (list) => list.replace(/[^\n]/g, ""))
    .replace(/^[ \t]*export\s+(?=const|let|var|function|class|async|type|interface|enum)/gm, "");
}

/**
 * The globals that the solution may use.
 * @param {string} source
 * @param {(name: string) => any} installed Gives a package, or undefined if it is not there.
 */
function environment(source, installed) {
  const queues = supply(/\.element\b|\{\s*element\b/.test(source));
  const module = { exports: {}, meta: { url: "file:///submission.js", main: false } };
  const require = (/** @type {string} */ name) => {
    if (TEST_PACKAGE.test(name)) return inert;
    const found = installed(name) ?? (SUPPLIED_PACKAGE.test(name) ? queues : undefined);
    if (found === undefined) throw new MissingLibrary(name);
    return found;
  };
  /** @type {Record<string, any>} */
  const globals = { ...queues, require, module, exports: module.exports };
  for (const name of ["describe", "it", "test", "expect"]) globals[name] = inert;
  for (const [library, names] of Object.entries(UNSUPPLIED)) {
    for (const name of names.filter((each) => new RegExp(`\\b${each}[.(]`).test(source))) {
      const found = installed(library);
      if (found) globals[name] = library === "lodash" ? found : found[name];
    }
  }
  return globals;
}

/**
 * The function or method of that name, once the script has run.
 * @param {string} name
 * @param {(expression: string) => any} evaluate In the script's scope.
 * @returns {((...parameters: any[]) => unknown) | undefined}
 */
function entry(name, evaluate) {
  const method = (/** @type {string} */ type) => `${type}.prototype.${name} && ((...all) => new ${type}().${name}(...all))`;
  const places = [
    name,
    method("Solution"),
    `Solution.${name}.bind(Solution)`,
    `module.exports.${name}.bind(module.exports)`,
    method("module.exports"),
    method("module.exports.Solution"),
    "module.exports.default",
    "/^class\\b/.test(module.exports) || module.exports",
  ];
  for (const expression of places) {
    try {
      const found = evaluate(expression);
      if (typeof found === "function") return found;
    } catch {
      // It is not defined in this way.
    }
  }
  return undefined;
}

module.exports = { asScript, entry, environment, missingLibrary };
