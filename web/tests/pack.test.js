// What Print gives.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { command, downloaded, link, openSite, press, shows } from "./site.js";

const site = await openSite();
const scratch = mkdtempSync(path.join(tmpdir(), "ladders-"));
after(() => site.close());
after(() => rmSync(scratch, { recursive: true }));

const SMALL = link("squares = 36\nladders = {3: 22, 14: 29}\nsnakes = {20: 6, 33: 11}", { tab: "design" });
const RULE = "Wrong <b>answer</b>? Go back.";

const stubPrint = (page) => page.evaluate(() => (window.print = () => (window.hasPrinted = true)));

async function print(page) {
  await stubPrint(page);
  await press(page, "Print");
  await page.waitForFunction(() => window.hasPrinted);
}

async function pageCount(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  return pdf.match(/\/Type \/Page\b/g).length;
}

test("Print gives the command's pack, with the teacher's rule, and a page for each sheet", () =>
  site.visit(SMALL, async (page) => {
    await page.getByLabel("times tables").fill("7");
    await page.getByLabel("Your own rule").fill(RULE);
    await page.selectOption("#paper", "a4");
    await page.getByLabel("Black and white").check();
    const file = path.join(scratch, "pack.html");
    const flags = ["--pack", "--paper=a4", "--outline", `--own-rule=${RULE}`];
    command(["show", ...flags, "-o", file], await downloaded(page, "Board file"));
    await print(page);
    const isSame = await page.evaluate(
      (html) => {
        const other = new DOMParser().parseFromString(html, "text/html");
        return other.querySelector(".pack").isEqualNode(document.querySelector("#sheet .pack"));
      },
      readFileSync(file, "utf8"),
    );
    assert.deepEqual([isSame, await pageCount(page)], [true, 3]);
    assert.ok((await page.textContent("#sheet")).includes(RULE));
  }));

test("each group gets other jumps and the same words, and the first gets the board on the screen", () =>
  site.visit(SMALL, async (page) => {
    await page.getByLabel("Words or sums").fill("cat\ndog\nhen");
    await page.getByLabel("Groups").fill("3");
    await print(page);
    const contents = (boards) =>
      boards.map((board) => ({
        starts: [...board.querySelectorAll(".jump")]
          .map((jump) => Number(jump.dataset.from))
          .sort((a, b) => a - b),
        words: [...new Set([...board.querySelectorAll(".word")].map((word) => word.ariaLabel))].sort(),
      }));
    const boards = await page.$$eval("#sheet .sheet:has(.word)", contents);
    assert.deepEqual(boards[0].starts, [3, 14, 20, 33]);
    assert.equal(new Set(boards.map(({ starts }) => String(starts))).size, 3);
    assert.deepEqual(
      boards.map(({ words }) => words),
      Array(3).fill(["cat", "dog", "hen"]),
    );
  }));

test("the browser's own Print gives the pack too", () =>
  site.visit(link("classic", { tab: "design" }), async (page) => {
    await page.waitForSelector("#design-board");
    await page.waitForFunction(() => {
      dispatchEvent(new Event("beforeprint"));
      return document.querySelector("#sheet .pack");
    });
    assert.equal(await pageCount(page), 2);
  }));

test("a board that nobody can win is not printed, and its picture is saved only after a warning", () =>
  site.visit(
    link("squares = 25\nsnakes = {14:2, 15:6, 16:4, 17:7, 18:3, 19:9}", { tab: "design" }),
    async (page) => {
      await shows(page, 'output[name="duration"]', "for ever");
      await press(page, "Print");
      await page.waitForSelector("#output-result .error");
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      assert.deepEqual(await page.$$eval("#sheet > *", (all) => all.map(({ tagName }) => tagName)), ["P"]);
      await press(page, "Download SVG");
      await shows(page, "dialog", "14 → 2");
    },
  ));

test("a board with a trap is printed only after a warning", () =>
  site.visit(link("classic", { tab: "design", die: "2d6" }), async (page) => {
    await stubPrint(page);
    await press(page, "Print");
    await shows(page, "dialog", "square 99");
    await press(page, "Go back");
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.match(await page.textContent("#sheet > p"), /square 99/);
    assert.equal(await page.evaluate(() => window.hasPrinted), undefined);
    await press(page, "Print");
    await press(page, "Use it");
    await page.waitForFunction(() => window.hasPrinted);
    assert.equal(await page.locator("#sheet > p").count(), 0);
  }));

test("a miss square that has a word shows both on the sheet", () =>
  site.visit(
    link('version = 1\nsquares = 20\n[labels]\n7 = "because"', { tab: "design", "miss-squares": "7" }),
    async (page) => {
      await print(page);
      const texts = await page.locator("#sheet .sheet:first-child text").allTextContents();
      assert.ok(texts.includes("because") && texts.includes("MISS A TURN"), String(texts));
    },
  ));

test("a title that is too long for the sheet is refused, and not cut", () =>
  site.visit(SMALL, async (page) => {
    await page.getByLabel("Title").fill("long ".repeat(50));
    await press(page, "Print");
    await shows(page, "#output-result .error", "200");
  }));
