import assert from "node:assert/strict";
import { after, test } from "node:test";
import { command, link, openSite, phone, press, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const BOARD = `version = 1
squares = 16
ladders = [[3, 11]]
snakes = [[14, 2]]
[rules]
miss_squares = [5]
again_squares = [7]
[labels]
11 = "<b>because</b>"`;
const GAME = link(BOARD, { tab: "play" });
const STILL = { reducedMotion: "reduce" };

async function enter(page, ...rolls) {
  for (const roll of rolls) await press(page, String(roll));
}

async function standsOn(page, squares) {
  for (const [at, square] of squares.entries())
    await page.waitForSelector(`.token.seat-${at + 1}[data-on="${square}"]`);
}

test("a game goes as the command says, and outlasts a reload and a new game that is undone", () =>
  site.visit(
    GAME,
    async (page) => {
      await page.getByLabel("Name of player 2").fill("Bo");
      await press(page, "Add a player");
      const rolls = [2, 4, 6, 1, 3, 3];
      await enter(page, ...rolls.slice(0, 1));
      await shows(page, "#word", "<b>because</b>");
      await enter(page, ...rolls.slice(1, 5));
      await shows(page, "#announcement", "Bo misses a turn. Player 3 to roll");
      await enter(page, rolls[5]);
      const { tokens } = JSON.parse(command(["explain", "--json", "--players=3", `--rolls=${rolls}`], BOARD));
      await standsOn(page, tokens);
      await page.reload();
      await standsOn(page, tokens);
      await press(page, "New game");
      await standsOn(page, [1, 1, 1]);
      await press(page, "Undo");
      await standsOn(page, tokens);
      await press(page, "Undo");
      await standsOn(page, [2, 5, 8]);
    },
    STILL,
  ));

test("a token walks, and then climbs", () =>
  site.visit(GAME, async (page) => {
    await standsOn(page, [1, 1]);
    await page.evaluate(() => {
      const token = document.querySelector(".token.seat-1");
      window.way = [];
      new MutationObserver(() => window.way.push(token.dataset.on)).observe(token, {
        attributeFilter: ["data-on"],
      });
    });
    await enter(page, 2);
    await shows(page, "#word", "because");
    assert.deepEqual((await page.evaluate(() => window.way)).slice(-3), ["2", "3", "11"]);
  }));

test("a whole game is tapped out on a phone, with each player's chance", () =>
  site.visit(
    GAME,
    async (page) => {
      await page.getByLabel("chance of winning").check();
      const { win_by_seat: chances } = JSON.parse(command(["analyze", "--json"], BOARD));
      await shows(page, "#players li:first-child", `${Math.round(100 * chances[0])}%`);
      while (!(await page.innerText("#turn")).includes("wins")) await page.dispatchEvent("#die", "click");
      await shows(page, "#players .chance", "100%");
      assert.equal(await page.locator('.token[data-on="16"]').count(), 1);
    },
    { ...phone(), ...STILL },
  ));

test("rolls belong to their board, and wait for it", () =>
  site.visit(
    GAME,
    async (page) => {
      await enter(page, 2);
      await standsOn(page, [11, 1]);
      await page.goto(site.address + link("example", { tab: "play" }));
      await standsOn(page, [1, 1]);
      await page.goBack();
      await standsOn(page, [11, 1]);
    },
    STILL,
  ));
