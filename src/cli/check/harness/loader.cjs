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

/** Whether the script has yet to end. */
let isLoading = false;

/**
 * A stand-in for a package that is not there, if the file does nothing but call it, and only from
 * where its own tests begin. It does nothing for those, and throws if the solution calls it after all.
 * @param {string} library
 * @param {string} source
 * @param {string} name The solution's.
 */
function standIn(library, source, name) {
  const declarations = /(?:^|; )(?:const|let|var) (\{[^}]*\}|[\w$]+) *= *(?:__import\w+\()?require\(["'](.*?)["']\)/gm;
  const own = [...source.matchAll(declarations)].filter((declaration) => declaration[2] === library);
  const names = own.flatMap((declaration) => declaration[1].match(/[\w$]+(?!\s*:|[\w$])/g) ?? []);
  const code = source.replace(declarations, "").replace(/\/\*[^]*?\*\/|(?<!:)\/\/.*/g, "");
  const ownCall = `(?!.*\\bfunction\\b|\\s*${name}.*\\{$).*\\b${name} *[(,)]`;
  const firstTest = new RegExp(`^((Deno\\.test|describe|it|test)\\(|${ownCall})`, "m");
  const testsBegin = firstTest.exec(code)?.index ?? code.length;
  for (const word of code.matchAll(/(?<![\w$]|[^.]\.)([\w$]+)(?=((?:\.[\w$]+)*\)?\(|))/g)) {
    const [, identifier, call] = word;
    if (names.includes(identifier) && (!call || word.index < testsBegin)) return undefined;
  }
  const call = () => {
    if (isLoading) return proxy;
    throw new MissingLibrary(library);
  };
  /** @type {any} */
  const proxy = new Proxy(function () {}, { get: () => proxy, apply: call, construct: call });
  return name && own.length > 0 ? proxy : undefined;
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
    .replace(/(?<=^[ \t]*|[;}][ \t]*)export\s+(?=const|let|var|function|class|async|type|interface|enum)/gm, "");
}

/**
 * The globals that the solution may use.
 * @param {string} source
 * @param {(name: string) => any} installed Gives a package, or undefined if it is not there.
 * @param {string} solution The name of its function, which is empty for a whole program.
 */
function environment(source, installed, solution) {
  isLoading = true;
  const queues = supply(/\.element\b|\{\s*element\b/.test(source));
  const module = {
    exports: {},
    meta: { url: "file:///submission.js", main: false },
    import: async (/** @type {string} */ name) => ({ default: require(name), ...require(name) }),
  };
  const require = (/** @type {string} */ name) => {
    if (TEST_PACKAGE.test(name)) return inert;
    const found = installed(name) ?? (SUPPLIED_PACKAGE.test(name) ? queues : standIn(name, source, solution));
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

/** @typedef {((...parameters: any[]) => unknown) | undefined} Found */

/**
 * Expressions that may give the solution, the likeliest first.
 * @param {string} name
 */
function places(name) {
  const method = (/** @type {string} */ type) => `${type}.prototype.${name} && ((...all) => new ${type}().${name}(...all))`;
  return [
    name,
    method("Solution"),
    `Solution.${name}.bind(Solution)`,
    `module.exports.${name}.bind(module.exports)`,
    method("module.exports"),
    method("module.exports.Solution"),
    "module.exports.default",
    "/^class\\b/.test(module.exports) || module.exports",
  ];
}

/**
 * @param {(() => any)[]} readers
 * @returns {Found}
 */
function firstFunction(readers) {
  isLoading = false;
  for (const read of readers) {
    try {
      const found = read();
      if (typeof found === "function") return found;
    } catch {
      // It is not defined in this way.
    }
  }
  return undefined;
}

/**
 * The function or method of that name, once the script has run.
 * @param {string} name
 * @param {(expression: string) => any} evaluate In the script's scope.
 */
function entry(name, evaluate) {
  return firstFunction(places(name).map((expression) => () => evaluate(expression)));
}

/**
 * The file as the body of an async function that is called at once, with every line in its place.
 * There it may `await`, and `find` gives the solution from any scope that declares it, such as a
 * namespace. It needs no `eval`, which the web page forbids.
 * @param {string} source
 * @param {string} name
 */
function enclosed(source, name) {
  /** @type {(() => any)[]} */
  const readers = [];
  Object.assign(globalThis, { laddersReaders: readers });
  const thunks = places(name).map((place) => `() => (${place})`);
  const expose = `laddersReaders.push(${thunks.join(", ")});`;
  const declaration = `(?:var|let|const|function)\\s+${name}\\b|class\\s+Solution\\b`;
  const starts = new RegExp(`(?<=^[ \\t]*|[{;][ \\t]*)(?<![=(,]\\s*)(?=${declaration})`, "gm");
  // tsc turns what a namespace exports into an assignment.
  const members = new RegExp(`^[ \\t]*(?=([\\w$]+)\\.${name} = )`, "gm");
  const body = source.replace(starts, expose).replace(members, `laddersReaders.push(() => $1.${name});`);
  return { script: `(async () => { ${expose}${body}\n})()`, find: () => firstFunction(readers) };
}

module.exports = { asScript, enclosed, entry, environment, missingLibrary };
