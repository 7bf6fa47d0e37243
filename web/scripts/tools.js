// Python and the C++ compiler are served with the site, so that the page asks no other origin for
// anything. Their files are compressed here, since not every host does that, or takes them whole.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

const GENERATED = path.resolve(import.meta.dirname, "../generated");
const PUBLIC = path.join(GENERATED, "public");
const MODULES = path.resolve(import.meta.dirname, "../../node_modules");
const TOOLS = {
  pyodide: {
    title: "Python",
    from: "pyodide",
    files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"],
  },
  clang: {
    title: "the C++ compiler",
    from: "@yowasp/clang",
    files: ["core.wasm", "core2.wasm", "core3.wasm", "core4.wasm"]
      .map((end) => `gen/llvm.${end}`)
      .concat("gen/llvm-resources.tar", "gen/bundle.js"),
  },
};

/**
 * @param {string} name
 * @param {typeof TOOLS.clang} tool
 */
function pack(name, { title, from, files }) {
  const { version } = JSON.parse(readFileSync(path.join(MODULES, from, "package.json"), "utf8"));
  const folder = path.join(PUBLIC, `${name}-${version}`);
  for (const other of readdirSync(PUBLIC).map((entry) => path.join(PUBLIC, entry))) {
    if (path.basename(other).startsWith(`${name}-`) && other !== folder) rmSync(other, { recursive: true });
  }
  mkdirSync(folder, { recursive: true });
  const sizes = files.map((file) => {
    // Some hosts unpack a file whose name ends in .gz.
    const packed = path.join(folder, `${path.basename(file)}.gzip`);
    if (!existsSync(packed)) writeFileSync(packed, gzipSync(readFileSync(path.join(MODULES, from, file))));
    return [path.basename(file), statSync(packed).size];
  });
  return { title, version, sizes: Object.fromEntries(sizes) };
}

export function packTools() {
  mkdirSync(PUBLIC, { recursive: true });
  const served = Object.entries(TOOLS).map(([name, tool]) => [name, pack(name, tool)]);
  writeFileSync(path.join(GENERATED, "served.json"), JSON.stringify(Object.fromEntries(served)));
}
