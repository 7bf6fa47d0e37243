// Design as a teacher uses it, with nothing unfolded.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { command, link, openSite, press, savedBoard, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const CLASSIC = link("classic", { tab: "design" });
const NEWCOMER = { storageState: undefined };
const WORDS = ["because", "<i>friend</i>", "7 × 8", "학교"];

test("squares, players, minutes, a title and words make a board", () =>
  site.visit(
    CLASSIC,
    async (page) => {
      await page.locator('#size [name="squares"]').fill("30");
      await page.getByLabel("Players").fill("3");
      await page.getByLabel("Minutes").fill("15");
      await page.getByLabel("Words or sums").fill(WORDS.join("\n"));
      await page.reload();
      await page.getByLabel("Title").fill("Spelling");
      await press(page, "Make a board");
      await shows(page, "#ordered", /About 1[456] minutes for 3 players/);
      await shows(page, "#timing", "Nine games in ten");
      assert.equal(await page.locator(".chart").isVisible(), false);
      const { name, squares, labels } = await savedBoard(page);
      assert.deepEqual([name, squares, new Set(Object.values(labels))], ["Spelling", 30, new Set(WORDS)]);
    },
    NEWCOMER,
  ));

test("a newcomer gets a board for four, on a size that follows the minutes", () =>
  site.visit(
    "#tab=design",
    async (page) => {
      const sizes = [];
      for (const minutes of ["4", "9"]) {
        await page.getByLabel("Minutes").fill(minutes);
        await press(page, "Make a board");
        await shows(page, "#ordered", `About ${minutes} minutes for 4`);
        const { squares, ladders, snakes } = await savedBoard(page);
        assert.ok(snakes.length <= ladders.length + 1);
        sizes.push(squares);
        await page.reload();
      }
      assert.ok(sizes[0] < sizes[1], String(sizes));
    },
    NEWCOMER,
  ));

test("a miss square on an old jump does not stand in the way of what removes the jump", () =>
  site.visit(
    link("squares = 36\nladders = {3: 22, 8: 26}", { tab: "design", "miss-squares": "3" }),
    async (page) => {
      const cures = [
        () => page.click('.square[data-square="3"]').then(() => press(page, "Remove")),
        () => press(page, "Clear jumps"),
        () => press(page, "Make a board"),
      ];
      for (const cure of cures) {
        await page.waitForSelector("#design-notices .error");
        await cure();
        const { ladders, rules } = await savedBoard(page);
        assert.deepEqual([ladders.some(([from]) => from === 3), rules.miss_squares], [false, [3]]);
        await press(page, "Undo");
      }
    },
  ));

test("a message names its field, and moves neither the board nor Make a board", () =>
  site.visit(CLASSIC, async (page) => {
    const places = () =>
      page.$$eval("#design-board, button.primary", (all) =>
        all.map((each) => each.getBoundingClientRect().top + scrollY),
      );
    for (const width of [400, 700, 800, 1180, 1400]) {
      await page.setViewportSize({ width, height: 900 });
      await page.getByLabel("Miss a turn").fill("7");
      await page.keyboard.press("Enter");
      await shows(page, "#timing", "Nine");
      const before = await places();
      await page.getByLabel("Miss a turn").fill("seven");
      await page.keyboard.press("Enter");
      await shows(page, "#design-notices .error", "Miss a turn on squares");
      assert.doesNotMatch(await page.innerText("#design"), /miss_squares/);
      assert.deepEqual(await places(), before, `at ${width} px`);
    }
  }));

test("with a trap, the share of games that have a winner is the whole table's", () =>
  site.visit(link("classic", { tab: "design", die: "2d6" }), async (page) => {
    const odds = JSON.parse(command(["analyze", "classic", "--die=2d6", "--players=4", "--json"]));
    const share = 100 * odds.win_by_seat.reduce((sum, chance) => sum + chance);
    await shows(page, "#design-notices", `${share.toFixed(2)}% of games have a winner`);
    assert.equal(await page.innerText('output[name="duration"]'), String(Math.ceil(odds.table.minutes_90)));
  }));

test("edits that wait for the engine outlast a reload, and are made once", async () => {
  site.mishaps.set(".wasm", () => {});
  await site.visit(link("squares = 40\nladders = {3: 22}", { tab: "design" }), async (page) => {
    await page.locator('#size [name="squares"]').fill("30");
    await press(page, "Clear jumps");
    site.mishaps.clear();
    await page.reload();
    await shows(page, "#design-summary", "0 ladders");
    assert.equal((await savedBoard(page)).squares, 30);
    await press(page, "Undo");
    await shows(page, "#design-summary", "1 ladder");
    await page.reload();
    assert.deepEqual((await savedBoard(page)).ladders, [[3, 22]]);
  });
});

test("where no board lasts that long, one click takes what does", () =>
  site.visit(link("squares = 12", { tab: "design", players: "6" }), async (page) => {
    await page.getByLabel("Minutes").fill("90");
    await press(page, "Make a board");
    await page
      .locator("#order-result")
      .getByRole("button", { name: /^Set Minutes/ })
      .click();
    await shows(page, "#ordered", "for 6 players");
    await page.getByLabel("Minutes").fill("60");
    await press(page, "Make a board");
    await page
      .locator("#order-result")
      .getByRole("button", { name: /^Set Squares/ })
      .click();
    await shows(page, "#ordered", /About (5[789]|6[0-3]) minutes/);
  }));

test("one square's word is edited, and words and actions outlast other edits", () =>
  site.visit(
    link("squares = 30\nladders = {3: 22}", { tab: "design", "miss-squares": "7,28" }),
    async (page) => {
      await page.getByLabel("Shuffle and repeat").uncheck();
      await page.getByLabel("Words or sums").fill("one\ntwo");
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
      const { labels, rules } = await savedBoard(page);
      assert.deepEqual([labels, rules.miss_squares], [{ 2: "one", 4: "two", 10: "ten" }, [7]]);
    },
  ));
