// Design as a teacher uses it, with nothing unfolded.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { command, downloaded, link, openSite, press, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const CLASSIC = link("classic", { tab: "design" });
const NEWCOMER = { storageState: undefined };
const WORDS = ["because", "<i>friend</i>", "7 × 8", "학교"];

async function saved(page) {
  return JSON.parse(command(["convert", "--to=json"], await downloaded(page, "Board file")));
}

test("squares, players, minutes, a title and words make a board", () =>
  site.visit(
    CLASSIC,
    async (page) => {
      await page.locator('#size [name="squares"]').fill("30");
      await page.getByLabel("Players").fill("4");
      await page.getByLabel("Minutes").fill("15");
      await page.getByLabel("Words or sums").fill(WORDS.join("\n"));
      await page.reload();
      await page.getByLabel("Title").fill("Spelling");
      await press(page, "Make a board");
      await shows(page, "#ordered", /About 1[456] minutes for 4 players/);
      await shows(page, "#timing", "Nine games in ten");
      assert.equal(await page.locator(".chart").isVisible(), false);
      const { name, squares, labels } = await saved(page);
      assert.deepEqual([name, squares, Object.values(labels)], ["Spelling", 30, WORDS]);
    },
    NEWCOMER,
  ));

test("edits that wait for the engine outlast a reload, and are made once", async () => {
  site.mishaps.set(".wasm", () => {});
  await site.visit(link("squares = 40\nladders = {3: 22}", { tab: "design" }), async (page) => {
    await page.locator('#size [name="squares"]').fill("30");
    await press(page, "Clear jumps");
    site.mishaps.clear();
    await page.reload();
    await shows(page, "#design-summary", "0 ladders");
    assert.equal((await saved(page)).squares, 30);
    await press(page, "Undo");
    await shows(page, "#design-summary", "1 ladder");
    await page.reload();
    assert.deepEqual((await saved(page)).ladders, [[3, 22]]);
  });
});

test("where no board lasts that long, one click takes what does", () =>
  site.visit(link("squares = 12", { tab: "design", players: "6" }), async (page) => {
    await page.getByLabel("Minutes").fill("90");
    await press(page, "Make a board");
    await page.getByRole("button", { name: /^Set Minutes/ }).click();
    await shows(page, "#ordered", "for 6 players");
    await page.getByLabel("Minutes").fill("60");
    await press(page, "Make a board");
    await page.getByRole("button", { name: /^Set Squares/ }).click();
    await shows(page, "#ordered", /About (5[789]|6[0-3]) minutes/);
  }));

test("one square's word is edited, and words and actions outlast other edits", () =>
  site.visit(
    link("squares = 30\nladders = {3: 22}", { tab: "design", "miss-squares": "7,28" }),
    async (page) => {
      await page.getByLabel("Words or sums").fill("one\ntwo");
      await press(page, "Put them on this board");
      await page.waitForSelector('[data-word="4"]');
      await page.click('#design .square[data-square="10"]');
      await page.getByLabel("On square 10").fill("ten");
      await page.click('#design .square[data-square="29"]');
      await page.waitForSelector('[data-word="10"]');
      await shows(page, "#design-summary", "1 ladder, 0 snakes");
      await page.getByLabel("On square 29").fill("last");
      await page.keyboard.press("Enter");
      await page.waitForSelector('[data-word="29"]');
      await press(page, "Clear jumps");
      await page.locator('#size [name="squares"]').fill("25");
      await page.keyboard.press("Enter");
      await shows(page, "#design-notices", "1 word and 1 action square did not fit");
      const { labels, rules } = await saved(page);
      assert.deepEqual([labels, rules.miss_squares], [{ 2: "one", 4: "two", 10: "ten" }, [7]]);
    },
  ));

test("the browser's own Print gives the sheet, in outline too", () =>
  site.visit(CLASSIC, async (page) => {
    await page.getByLabel("Black and white").check();
    const expected = await downloaded(page, "Download SVG");
    await page.waitForFunction(() => {
      dispatchEvent(new Event("beforeprint"));
      return document.querySelector("#sheet svg");
    });
    const isSame = await page.evaluate((svg) => {
      const other = Object.assign(document.createElement("div"), { innerHTML: svg });
      return other.innerHTML === document.getElementById("sheet").innerHTML;
    }, expected);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    assert.deepEqual([isSame, pdf.match(/\/Type \/Page\b/g).length], [true, 1]);
  }));
