// A short pass in a second browser, whose errors have other words. Playwright drives only its own
// build of Firefox, and Puppeteer the one that people have.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { model, pasteInto, PATIENCE_MS, serveSite, which } from "./site.js";

const site = await serveSite();
const executablePath = process.env.FIREFOX ?? which("firefox-esr");
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  timeout: PATIENCE_MS,
  protocolTimeout: PATIENCE_MS,
});
after(() => browser.close());
after(() => site.close());

const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE_MS);
await page.setViewport({ width: 1400, height: 900 });

const asSolution = (body) => `var snakesAndLadders = function (board) {\n  ${body}\n};`;
const shows = (selector, text) => page.waitForSelector(`${selector}::-p-text(${text})`);

async function paste(editor, text) {
  const content = await page.waitForSelector(`${editor} .cm-content`);
  await content.focus();
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await content.evaluate(pasteInto, text);
}

test("Firefox solves a paste, and edits its board", async () => {
  await page.goto(site.address);
  await shows("output", "4");
  await paste("#board-editor", "classic");
  await shows("output", "7");
  await page.click('a[data-tab="design"]');
  await page.waitForSelector(".chart");
  await page.click('[data-square="2"]');
  await page.click('[data-square="23"]');
  await shows("#design-summary", "10 ladders");
});

for (const [name, code, verdict] of [
  ["right TypeScript", model("ts"), /^Accepted/],
  ["an endless recursion", asSolution("return 1 + snakesAndLadders(board);"), /recursion never ends/],
  ["an unknown name", asSolution("return nowhere;"), /name that is not defined[^]*line 2/],
  ["a missing row", asSolution("return board[9][0];"), /does not exist/],
  ["a syntax error", asSolution("return 1 +;"), /^Compile error[^]*your code:2/],
  ["an index in Python", "def snakesAndLadders(board):\n    return board[2]", /index 2 of 2/],
  ["an index in C++", model("cpp").replace("side - 1 - row]", "side - row]"), /out of range[^]*line 14/],
]) {
  test(`Firefox checks ${name}`, async () => {
    await page.goto(`${site.address}#tab=check`);
    await paste("#code-editor", code);
    await page.click("#check .primary");
    await page.waitForSelector("#verdict > *");
    assert.match(await page.$eval("#verdict", (shown) => shown.innerText), verdict);
  });
}
