// Serves the built site from a subfolder, as a plain static host would, and drives it in Chromium.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const DIST = path.join(ROOT, "web", "dist");
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
/** What a visitor has unfolded before, unless a test gives another `storageState`. */
const FOLDS = ["order", "rules", "odds", "jumps"];
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The end of an address that a test asks for on purpose, to see it blocked. */
export const BLOCKED = "blocked";
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 240_000);
export const LADDERS = process.env.LADDERS ?? path.join(ROOT, "target", "debug", "ladders");

/** What the command prints, whatever its status. */
export function command(words, input = "") {
  const { stdout, error } = spawnSync(LADDERS, words, { input, encoding: "utf8" });
  assert.ifError(error);
  return stdout;
}

export async function listen(respond) {
  const server = createServer(respond);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

export const which = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
/** The shell is Chromium without its window, which starts a page in a third of the time. */
export const chromiumPath = () =>
  process.env.CHROMIUM ??
  (spawnSync("which", ["chromium-headless-shell"], { encoding: "utf8" }).stdout.trim() || which("chromium"));
export const phone = (width = 360) => ({ viewport: { width, height: 700 }, hasTouch: true, isMobile: true });
export const model = (extension) =>
  readFileSync(path.join(ROOT, "tests", "solutions", `right.${extension}`), "utf8");

export async function serveSite() {
  /** Each file that was served, with its bytes. */
  const served = new Map();
  /** What to do in place of serving the files whose names end so. */
  const mishaps = new Map();
  let folder = DIST;
  const { server, origin } = await listen(({ url }, response) => {
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || "index.html" : "outside the folder";
    try {
      const bytes = readFileSync(path.join(folder, path.normalize(`/${name}`)));
      served.set(name, bytes);
      const mishap = [...mishaps].find(([ending]) => name.endsWith(ending))?.[1];
      if (mishap) return mishap(response, bytes);
      response
        .writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream" })
        .end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  const publish = (other) => (folder = other);
  return { origin, address: origin + FOLDER, served, mishaps, publish, close };
}

export async function openSite() {
  const { origin, address, served, mishaps, publish, close } = await serveSite();
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    // As on a desktop. The shell would run a sandboxed frame in the page's own process.
    args: ["--site-per-process"],
  });

  /** A new visitor's page. `faults` gathers what goes wrong behind it. */
  async function arrive(hash, options) {
    const localStorage = FOLDS.map((name) => ({ name: `ladders.open.${name}`, value: "true" }));
    const storageState = { cookies: [], origins: [{ origin, localStorage }] };
    const context = await browser.newContext({
      viewport: { width: 1400, height: 900 },
      storageState,
      // It would fetch the whole site on each visit, and hide what a test does to the network.
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("request", (request) => {
      const url = request.url();
      if (!url.endsWith(BLOCKED) && !url.startsWith("blob:") && !url.startsWith(origin)) faults.push(url);
    });
    context.on("response", (response) => response.ok() || faults.push(response.url()));
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(address + hash);
    return { context, page, faults };
  }

  return {
    address,
    served,
    mishaps,
    publish,
    browser,
    cutTheNetwork: () => mishaps.set("", (response) => response.destroy()),
    compressedBytes: () => [...served.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0),
    /** Runs `use` on a new visitor's page, and then checks that nothing went wrong behind it. */
    async visit(hash, use, options = {}) {
      const { context, page, faults } = await arrive(hash, options);
      try {
        await use(page);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
      }
    },
    /** Gives a `visit` whose page serves test after test, until one fails. So a language is started once. */
    sharedVisit(hash, options = {}) {
      let visitor;
      return async (use) => {
        visitor ??= await arrive(hash, options);
        try {
          await use(visitor.page);
          assert.deepEqual(visitor.faults, []);
        } catch (error) {
          await visitor.context.close();
          visitor = undefined;
          throw error;
        }
      };
    },
    async close() {
      await browser.close();
      close();
    },
  };
}

export function link(board, fields = {}) {
  return `#${new URLSearchParams({ board, ...fields })}`;
}

/** Waits until something at `selector` shows this text, or text that matches. */
export async function shows(page, selector, text) {
  await page.locator(selector).filter({ hasText: text, visible: true }).first().waitFor();
}

export function answers(page, moves) {
  return shows(page, 'output[name="moves"]', new RegExp(`^${moves}$`));
}

/** Replaces an editor's text by pasting, or with `selectsAll` off pastes at the cursor. */
export async function paste(page, editor, text, selectsAll = true) {
  const content = page.locator(`${editor} .cm-content`);
  await content.focus();
  if (selectsAll) await page.keyboard.press("ControlOrMeta+a");
  await content.evaluate(pasteInto, text);
}

/** In the page. Firefox would give a made-up ClipboardEvent no data. */
export function pasteInto(target, text) {
  const event = new Event("paste", { bubbles: true, cancelable: true });
  event.clipboardData = new DataTransfer();
  event.clipboardData.setData("text/plain", text);
  target.dispatchEvent(event);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function changed(code, from, to) {
  assert.match(code, from);
  return code.replace(from, to);
}

/** Checks this code, and gives the verdict. */
export async function check(page, code) {
  await paste(page, "#code-editor", code);
  await press(page, "Check my code");
  await page.waitForSelector("#verdict > *");
  return page.innerText("#verdict");
}

/** Asks for an edit, and gives the lines that it adds. */
export async function fixed(page) {
  await press(page, "Show me an edit that fixes it");
  await page.waitForSelector("#fixing .notice");
  const added = await page.locator("#fixing .added").allTextContents();
  assert.notDeepEqual(added, [], await page.innerText("#fixing"));
  // Each begins with its number.
  return added.map((line) => line.replace(/\d+/, "")).join("\n");
}

export const linesOfTheRun = async (page) =>
  (await page.locator("#run-events li").allTextContents()).map((text) => Number(/\d+/.exec(text)[0]));

/** `run` is that of the command's report. */
export async function assertSameRun(page, run) {
  assert.equal(await page.textContent("#run-sentence"), run.sentence);
  assert.deepEqual(
    await linesOfTheRun(page),
    run.shown.map(({ line }) => line),
  );
}

/** Waits until the page is kept for use offline. */
export const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Checks C++ on the page and with the command at once, holds one to the other, and gives the page's verdict. */
export async function agrees(page, code) {
  const printed = new Promise((resolve) => {
    const words = ["check", "-", "--language", "cpp", "--json"];
    execFile(LADDERS, words, (_status, stdout) => resolve(stdout)).stdin.end(code);
  });
  const shown = await check(page, code);
  const report = JSON.parse(await printed);
  const both = `${shown}\n${await printed}`;
  assert.ok(shown.toLowerCase().startsWith(report.verdict.replace("_", " ")), both);
  assert.ok(!report.board || shown.includes(JSON.stringify(report.board)), both);
  assert.ok(!report.mistake || shown.includes(report.mistake), both);
  assert.ok(!report.line || shown.includes(`line ${report.line}:`), both);
  if (report.run?.fault) await assertSameRun(page, report.run);
  return shown;
}

export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return readFileSync(await download.path(), "utf8");
}

/** The board file that Design gives, as JSON. */
export async function savedBoard(page) {
  return JSON.parse(command(["convert", "--to=json"], await downloaded(page, "Board file")));
}

/** Waits until the middle of something is on the screen, and nothing clips or covers it. */
export async function inSight(page, selector) {
  const element = await page.locator(selector).first().elementHandle();
  await page.waitForFunction((element) => {
    const { left, top, width, height } = element.getClientRects()[0];
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  }, element);
}

export async function assertAccessible(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
  // Every rule is run. To describe each element that passes would take most of the time.
  const violations = await page.evaluate(
    async () => (await globalThis.axe.run({ resultTypes: ["violations"] })).violations,
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`)),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth),
    "the page scrolls sideways",
  );
}
