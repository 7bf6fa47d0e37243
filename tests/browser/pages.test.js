// Drives the pages in Chromium. LADDERS names the binary, and CHROMIUM may name the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../web/tests/site.js";

const browser = await chromium.launch({
  executablePath: chromiumPath(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
const folder = mkdtempSync(path.join(tmpdir(), "ladders-pages-"));
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

/** Runs `steps` on the page that a command writes, which must log no error and make no request. */
async function onPage(command, options, steps) {
  const file = path.join(folder, "page.html");
  execFileSync(process.env.LADDERS, [...command, "-o", file]);
  const [page, url, faults] = [await browser.newPage(options), pathToFileURL(file).href, []];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  await page.goto(url);
  await steps(page);
  await page.close();
  assert.deepEqual(faults, []);
}

const lit = (page) => page.$$eval(".square.lit", (all) => all.map((each) => Number(each.dataset.square)));

test("buttons, keys and the slider step through the search and the route", () =>
  onPage(["explain", "example"], {}, async (page) => {
    assert.deepEqual(await lit(page), [1]);
    await page.click("#next");
    assert.deepEqual(await lit(page), [3, 4, 5, 6, 7, 15]);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await lit(page), [8, 9, 10, 11, 12, 13, 16, 18, 19, 20, 21]);
    await page.click("#back");
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await lit(page), [1]);
    await page.fill("#slider", "6");
    assert.deepEqual(await lit(page), [13]);
    assert.equal(await page.locator(".move:visible").count(), 4);
    await page.keyboard.press("End");
    assert.deepEqual(await lit(page), [36]);
  }));

test("play runs on until it is paused", () =>
  onPage(["explain", "example"], {}, async (page) => {
    await page.clock.install();
    await page.click("#play");
    await page.clock.runFor(1200);
    await page.click("#play");
    const paused = await page.inputValue("#slider");
    await page.clock.runFor(5000);
    assert.ok(Number(paused) >= 2);
    assert.equal(await page.inputValue("#slider"), paused);
  }));

test("a square tells its place and distance, by pointer or by keyboard alone", () =>
  onPage(["explain", "example"], {}, async (page) => {
    for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "ArrowUp"]) await page.keyboard.press(key);
    assert.equal(await page.textContent("#readout"), "Square 12, board[4][0], distance 2");
    await page.hover('[data-square="15"]');
    assert.equal(await page.textContent("#readout"), "Square 15, board[3][2], distance 1");
  }));

test("a board with no way ends on what blocks it", () =>
  onPage(["explain", "[[1,1,-1],[1,1,1],[-1,1,1]]"], {}, async (page) => {
    await page.keyboard.press("End");
    assert.equal(await page.locator(".jump.lit").count(), 6);
  }));

test("the report has a heat map, a labelled chart and the jumps", () =>
  onPage(["analyze", "classic"], {}, async (page) => {
    assert.equal(await page.locator(".square").count(), 100);
    assert.match(await page.textContent(".chart"), /Share of games.*Turns to finish/s);
    assert.match(await page.textContent("#figures"), /Mean turns39\.2251/);
    assert.match(await page.textContent("#figures"), /Mean rounds to a win26\.3310/);
    assert.match(await page.textContent("#percentiles"), /90%7244/);
    assert.equal(await page.locator("#jumps tbody tr").count(), 19);
  }));

test("on a phone the figures come first, and the whole heat map can be read", () =>
  onPage(["analyze", "classic"], { viewport: { width: 360, height: 700 } }, async (page) => {
    const [figures, board] = await Promise.all(["#figures", ".board"].map((part) => page.locator(part).boundingBox()));
    assert.ok(figures.y + figures.height < 700 && figures.y < board.y);
    assert.ok(board.x + board.width <= 360);
    const heights = await page.$$eval(".label text", (all) => all.map((text) => text.getBoundingClientRect().height));
    assert.ok(heights.length === 200 && Math.min(...heights) >= 11, `${Math.min(...heights)}`);
  }));

for (const command of ["explain", "analyze"]) {
  for (const [colorScheme, paper] of [["light", "rgb(255, 255, 255)"], ["dark", "rgb(21, 24, 29)"]]) {
    const board = JSON.stringify({ name: '</script><b>&"', squares: 400, jumps: [[2, 150]] });
    test(`${command} fits a ${colorScheme} phone, and a name stays text`, () =>
      onPage([command, board], { colorScheme, viewport: { width: 360, height: 700 } }, async (page) => {
        assert.ok((await page.textContent("h1")).startsWith('</script><b>&"'));
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), paper);
      }));
  }
}

test("a pack prints one page for each sheet, even a board on its side, and no text leaves its page", () =>
  onPage(
    ["show", "{3: 22}", "{27: 5}", "--squares", "40", "--columns", "10", "--times", "7", "--fill", "--pack", "--title", "W".repeat(90)],
    {},
    async (page) => {
      assert.equal(await page.locator(".turned").count(), 2);
      const spilled = await page.$$eval("text", (all) =>
        all.filter((text) => {
          const [inner, outer] = [text, text.closest("svg")].map((each) => each.getBoundingClientRect());
          return inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom;
        }),
      );
      assert.equal(spilled.length, 0);
      const pdf = await page.pdf({ preferCSSPageSize: true });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 5);
    },
  ));
