// A short pass in Safari's engine. Playwright drives only its own build of WebKit, so this speaks
// WebDriver to the one that Debian has, on a display of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { changed, listen, model, pasteInto, PATIENCE_MS, serveSite, which } from "./site.js";

/** Each look costs the browser time that a long wait needs, so the pause grows with the wait. */
const pauseAfter = (milliseconds) => sleep(Math.min(100 + milliseconds / 20, 1000));
/** WebKit takes minutes to start the C++ compiler, which is also why this file's name sorts early. */
const LONGEST_WAIT_MS = 3 * PATIENCE_MS;

const site = await serveSite();
after(() => site.close());

const display = spawn(which("Xvfb"), ["-displayfd", "1", "-screen", "0", "1400x900x24"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const [displayNumber] = await once(display.stdout, "data");
const { server, origin: driverOrigin } = await listen();
await new Promise((resolve) => server.close(resolve));
const driver = spawn(which("WebKitWebDriver"), [`--port=${new URL(driverOrigin).port}`], {
  env: { ...process.env, DISPLAY: `:${String(displayNumber).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  stdio: "ignore",
});
after(async () => {
  // The browser ends with its session.
  await fetch(driverOrigin + session, { method: "DELETE" }).catch(() => {});
  driver.kill();
  display.kill();
});

async function tell(path, request) {
  const response = await fetch(
    driverOrigin + path,
    request && { method: "POST", body: JSON.stringify(request) },
  );
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

/** Gives the first value that is neither empty nor false. */
async function until(attempt, what) {
  for (const began = Date.now(); Date.now() - began < LONGEST_WAIT_MS; await pauseAfter(Date.now() - began)) {
    const value = await attempt();
    if (value) return value;
  }
  assert.fail(`waited in vain for ${what}`);
}

await until(() => tell("/status").catch(() => false), "the driver");
const session = `/session/${(await tell("/session", { capabilities: {} })).sessionId}`;
const run = (script, ...args) => tell(`${session}/execute/sync`, { script, args });
const textAt = (selector) => run("return document.querySelector(arguments[0])?.textContent", selector);
const shows = (selector, text) =>
  until(async () => text.test((await textAt(selector)) ?? ""), `${text} in ${selector}`);
const has = (selector) =>
  until(() => run("return !!document.querySelector(arguments[0])", selector), selector);

async function click(selector) {
  await has(selector);
  await run(
    "document.querySelector(arguments[0]).dispatchEvent(new MouseEvent('click', arguments[1]))",
    selector,
    {
      bubbles: true,
      cancelable: true,
    },
  );
}

async function paste(editor, text) {
  await has(`${editor} .cm-content`);
  const script = `const content = document.querySelector(arguments[0]);
    content.focus();
    content.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
    (${pasteInto})(content, arguments[1]);`;
  await run(script, `${editor} .cm-content`, text);
}

async function check(code) {
  await paste("#code-editor", code);
  await click("#check .primary");
  return until(() => textAt("#verdict"), "a verdict");
}

test("WebKit solves a paste, and shows it in Learn, Design and Play", async () => {
  await tell(`${session}/url`, { url: site.address });
  await shows('output[name="moves"]', /^4$/);
  await paste("#board-editor", "classic");
  await shows('output[name="moves"]', /^7$/);
  await click('a[data-tab="learn"]');
  await has("#learn .board");
  await click('a[data-tab="design"]');
  await has(".chart");
  await click('[data-square="2"]');
  await click('[data-square="23"]');
  await shows("#design-summary", /10 ladders/);
  await click('a[data-tab="play"]');
  await has("#play .board");
});

test("WebKit checks Python, as it is before Safari 17.4", async () => {
  await click('a[data-tab="check"]');
  await run("delete AbortSignal.any");
  assert.match(await check("def snakesAndLadders(board):\n    return board[2]"), /index 2 of 2/);
  assert.match(await check(model("py")), /^Accepted/);
});

test("WebKit checks JavaScript", async () => {
  assert.match(await check(changed(model("js"), /\b6\b/, "5")), /^Wrong answer/);
  assert.match(await check("var snakesAndLadders = function (board) {\n  return 1;"), /never closed/);
});

test("WebKit checks C++", async () => {
  assert.match(await check(model("cpp")), /^Accepted/);
});
