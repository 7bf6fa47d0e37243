// Gathers the licence of everything that the site serves into licences.txt: our own, those of the
// npm packages and the crates, and those in licences/, which their packages leave out.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

const WEB = path.resolve(import.meta.dirname, "..");
const ROOT = path.dirname(WEB);
const LICENCE_FILE = /^(un)?licen[cs]e|^copying|^notice/i;
/** Besides the page's own dependencies: the judge's queues, and the compiler that Sucrase falls back on. */
const ALSO_SERVED = /^node_modules\/(@datastructures-js\/|priority-queue-5|typescript$)/;

/** @typedef {{ name: string, licence: string, folder: string }} Part */

/** @returns {Part[]} */
function packages() {
  const lock = JSON.parse(readFileSync(path.join(ROOT, "package-lock.json"), "utf8"));
  return Object.entries(lock.packages)
    .filter(
      ([place, { dev, link }]) =>
        place.includes("node_modules/") && !link && (!dev || ALSO_SERVED.test(place)),
    )
    .map(([place, { version, license }]) => ({
      name: `${place.split("node_modules/").at(-1)} ${version}`,
      licence: license,
      folder: path.join(ROOT, place),
    }));
}

/** @returns {Part[]} */
function crates() {
  const cargo = (/** @type {string} */ words) =>
    execFileSync("cargo", words.split(" "), { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
  const target = "wasm32-unknown-unknown";
  const tree = cargo(
    `tree --locked -p ladders-wasm --target ${target} -e normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, license: string, manifest_path: string, source: string | null }[]} */
  const all = JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${target}`)).packages;
  return all
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({
      name: `${crate.name} ${crate.version}`,
      licence: crate.license,
      folder: path.dirname(crate.manifest_path),
    }));
}

export function writeNotices() {
  /** @type {Map<string, string[]>} The parts that each text is for. */
  const texts = new Map();
  const add = (/** @type {string} */ part, /** @type {string} */ text) =>
    texts.set(text, [...(texts.get(text) ?? []), part]);
  const read = (/** @type {string[]} */ ...place) => readFileSync(path.join(...place), "utf8").trim();

  const own = { name: "ladders", licence: "MIT OR Apache-2.0", folder: ROOT };
  for (const { name, licence, folder } of [own, ...packages(), ...crates()]) {
    const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
    for (const file of files) add(`${name} (${licence})`, read(folder, file));
    if (files.length === 0)
      add(
        `${name} (${licence})`,
        "These come with no text of their own. Their licences stand elsewhere in this file.",
      );
  }
  for (const file of readdirSync(path.join(WEB, "licences"))) {
    const [heading, ...lines] = read(WEB, "licences", file).split("\n");
    add(heading, lines.join("\n").trim());
  }
  const rule = "=".repeat(80);
  const sections = [...texts].map(([text, parts]) => [rule, ...parts, rule, "", text].join("\n"));
  // The mark tells a browser that it is UTF-8, which a static host may not.
  const opening = "\ufeffThe licences of all that this site serves";
  writeFileSync(
    path.join(WEB, "generated", "public", "licences.txt"),
    `${[opening, ...sections].join("\n\n")}\n`,
  );
}
