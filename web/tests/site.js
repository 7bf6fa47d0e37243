// Serves the built site from a subfolder, as a plain static host would, and drives it in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = path.resolve(import.meta.dirname, "../..");
const DIST = path.join(ROOT, "web", "dist");
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The end of an address that a test asks for on purpose, to see it blocked. */
export const BLOCKED = "blocked";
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

export async function openSite() {
  /** Each file that was served, with its bytes. */
  const served = new Map();
  const { server, origin } = await listen(({ url }, response) => {
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || "index.html" : "outside the folder";
    try {
      const bytes = readFileSync(path.join(DIST, path.normalize(`/${name}`)));
      served.set(name, bytes);
      response
        .writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream" })
        .end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  const address = origin + FOLDER;
  return {
    address,
    served,
    compressedBytes: () => [...served.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0),
    /** Runs `use` on a new visitor's page, and then checks that nothing went wrong behind it. */
    async visit(hash, use, options = {}) {
      const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
      context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 120_000));
      const faults = [];
      context.on("request", (request) => {
        if (request.url().endsWith(BLOCKED)) return;
        if (
          !request
            .url()
            .replace(/^blob:/, "")
            .startsWith(origin)
        )
          faults.push(request.url());
      });
      context.on("response", (response) => response.ok() || faults.push(response.url()));
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      try {
        await page.goto(address + hash);
        await use(page);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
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

/** Replaces an editor's text by pasting. */
export async function paste(page, editor, text) {
  const content = page.locator(`${editor} .cm-content`);
  await content.focus();
  await page.keyboard.press("ControlOrMeta+a");
  await content.evaluate((target, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`)),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "the page scrolls sideways",
  );
}
