// Bundles the judge's queues, with their licence, into vendor/queues.cjs. The bundle is committed, so that
// building the command needs Rust alone.

import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "rolldown";

const ENTRY = `
  exports.lines = { ...require("@datastructures-js/queue"), ...require("@datastructures-js/deque") };
  exports.older = require("priority-queue-5");
  exports.newer = require("@datastructures-js/priority-queue");`;
const PACKAGES = ["queue", "deque", "heap", "priority-queue"];

const folder = path.join(import.meta.dirname, "../../node_modules/@datastructures-js");
const licences = PACKAGES.map((name) => readFileSync(path.join(folder, name, "LICENSE"), "utf8").trim());
const notice = `datastructures-js: ${PACKAGES.join(", ")}. Written by \`npm run vendor\`.`;
await build({
  input: "entry.cjs",
  plugins: [
    {
      name: "entry",
      resolveId: (id) => (id === "entry.cjs" ? id : null),
      load: (id) => (id === "entry.cjs" ? ENTRY : null),
    },
  ],
  output: {
    file: path.join(import.meta.dirname, "vendor/queues.cjs"),
    format: "cjs",
    minify: true,
    comments: false,
    postBanner: `// @ts-nocheck\n/*! ${[notice, ...new Set(licences)].join("\n\n").replaceAll("\n", "\n * ").replace(/ +$/gm, "")}\n */`,
  },
});
