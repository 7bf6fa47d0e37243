import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** Python is served with the site, so that the page asks no other origin for anything. */
const pyodide: Plugin = {
  name: "pyodide",
  generateBundle() {
    for (const name of PYODIDE_FILES) {
      const source = readFileSync(new URL(`../node_modules/pyodide/${name}`, import.meta.url));
      this.emitFile({ type: "asset", fileName: `pyodide/${name}`, source });
    }
  },
};

export default defineConfig({
  base: "./",
  plugins: [pyodide],
  // A worker in this form can be started as a classic script or as a module.
  worker: { format: "iife" },
  // The one large script is the TypeScript compiler, which is fetched only for code with a namespace.
  build: { assetsInlineLimit: 0, target: "es2022", chunkSizeWarningLimit: 4000 },
});
