// Fills generated/ with the engine, the tools, the icons and the notices, after installing what the build lacks.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { writeNotices } from "./notices.js";
import { packTools } from "./tools.js";

const TARGET = "wasm32-unknown-unknown";
/** The newest that conda-forge has for that target. */
const CONDA_RUST = "1.94.0";
const WEB = path.resolve(import.meta.dirname, "..");
const ROOT = path.dirname(WEB);
const TOOLS = path.join(ROOT, "target", "tools");
const BUILD = path.join(ROOT, "target", "wasm");
/**
 * The first answer waits for the solver, which is built small. The deferred module is built fast. With one
 * profile for both, the engine is compiled once.
 */
const MODULES = [
  { name: "solver", features: "", profile: process.env.LADDERS_PROFILE ?? "web" },
  { name: "deferred", features: "deferred", profile: process.env.LADDERS_PROFILE ?? "release" },
];

/**
 * @param {string} program
 * @param {string[]} words
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
function succeeds(program, words, options) {
  return spawnSync(program, words, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/**
 * @param {string} program
 * @param {string[]} words
 */
function output(program, words) {
  return spawnSync(program, words, { cwd: ROOT, encoding: "utf8" }).stdout?.trim() ?? "";
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

function installPackages() {
  const { devDependencies } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
  if (Object.keys(devDependencies).every((name) => existsSync(path.join(ROOT, "node_modules", name)))) return;
  if (!succeeds("npm", ["ci", "--include=dev"], { shell: process.platform === "win32" })) {
    fail("`npm ci` failed");
  }
}

/** A PATH whose Rust builds for a browser. */
function pathWithTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (!libraries) fail("Rust is not installed; install it with rustup, and try again");
  if (existsSync(libraries)) return process.env.PATH;
  const prefix = path.join(TOOLS, "rust");
  if (!existsSync(path.join(prefix, "lib", "rustlib", TARGET))) {
    console.error(`Installing Rust's target ${TARGET}.`);
    if (succeeds("rustup", ["target", "add", TARGET], { stdio: "ignore" })) return process.env.PATH;
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    if (!succeeds("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages])) {
      fail(`Rust cannot build for a browser here; run \`rustup target add ${TARGET}\`, and try again`);
    }
  }
  return path.join(prefix, "bin") + path.delimiter + process.env.PATH;
}

/** The program must be of the same version as the crate. */
function wasmBindgen() {
  const lock = readFileSync(path.join(ROOT, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  const own = path.join(TOOLS, "bin", "wasm-bindgen");
  const found = ["wasm-bindgen", own].find((each) => output(each, ["--version"]).split(" ")[1] === version);
  if (found) return found;
  console.error(`Installing wasm-bindgen ${version}, which takes a few minutes the first time.`);
  const install = ["install", "wasm-bindgen-cli", "--version", version];
  if (!succeeds("cargo", [...install, "--quiet", "--debug", "--bin", "wasm-bindgen", "--root", TOOLS])) {
    fail(`wasm-bindgen is missing; run \`cargo ${install.join(" ")}\`, and try again`);
  }
  return own;
}

function buildEngine() {
  const env = { ...process.env, PATH: pathWithTarget() };
  const bindgen = wasmBindgen();
  const build = ["build", "--locked", "-p", "ladders-wasm", "--target", TARGET];
  const options = [
    "--target",
    "web",
    "--omit-default-module-path",
    "--remove-name-section",
    "--out-dir",
    path.join(WEB, "generated"),
  ];
  for (const { name, features, profile } of MODULES) {
    const choices = ["--features", features, "--profile", profile, "--target-dir", BUILD];
    const isBuilt = succeeds("cargo", [...build, ...choices], { env });
    if (!isBuilt) fail("the engine did not build");
    const module = path.join(BUILD, TARGET, profile, "engine.wasm");
    if (!succeeds(bindgen, [...options, "--out-name", name, module])) fail("wasm-bindgen failed");
  }
}

installPackages();
buildEngine();
packTools();
cpSync(path.join(WEB, "icons"), path.join(WEB, "generated", "public"), { recursive: true });
writeNotices();
