import assert from "node:assert/strict";
import { after, test } from "node:test";
import { command, inSight, link, openSite, phone, press, shows } from "./site.js";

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
11 = "<b>because</b>"
4 = "accommodate"
6 = "7 × 8"
[answers]
6 = "<i>fifty-six</i>"`;
const GAME = link(BOARD, { tab: "play", players: "2" });
const OTHER_GAME = link("example", { tab: "play", players: "2" });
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
      await press(page, "Keep playing");
      await standsOn(page, tokens);
      await press(page, "New game");
      await press(page, "End the game");
      await standsOn(page, [1, 1, 1]);
      await press(page, "Undo");
      await standsOn(page, tokens);
      await press(page, "Undo");
      await standsOn(page, [2, 5, 8]);
    },
    STILL,
  ));

const tokenCount = (page, count) =>
  page.waitForFunction((count) => document.querySelectorAll(".token").length === count, count);

test("a roll in another browser tab leaves this one's game alone, on any board", () =>
  site.visit(
    GAME,
    async (page) => {
      await enter(page, 2);
      await standsOn(page, [11, 1]);
      const other = await page.context().newPage();
      await other.goto(site.address + OTHER_GAME);
      await enter(other, 3);
      await standsOn(other, [4, 1]);
      await other.goto(site.address + GAME);
      await enter(other, 1);
      await standsOn(other, [11, 2]);
      await page.reload();
      await enter(page, 3);
      await standsOn(page, [11, 4]);
      const next = await page.context().newPage();
      await next.goto(site.address + OTHER_GAME);
      await standsOn(next, [4, 1]);
    },
    STILL,
  ));

test("a double tap on the die, or on a face, is one roll", () =>
  site.visit(
    GAME,
    async (page) => {
      await page.getByRole("button", { name: "3", exact: true }).dblclick({ delay: 50 });
      await page.locator("#die").dblclick({ delay: 50 });
      await page.waitForSelector('#die[aria-disabled="false"]');
      const [{ rolls }] = JSON.parse(await page.evaluate(() => sessionStorage["ladders.games"]));
      assert.equal(rolls.length, 2);
    },
    STILL,
  ));

test("each new game has the number of players that Design has", () =>
  site.visit(
    link(BOARD, { tab: "play" }),
    async (page) => {
      const setPlayers = async (count) => {
        await page.getByRole("link", { name: "Design", exact: true }).click();
        await page.getByLabel("Players").fill(count);
        await page.getByRole("link", { name: "Play", exact: true }).click();
      };
      await tokenCount(page, 4);
      await enter(page, 2);
      await standsOn(page, [11, 1, 1, 1]);
      await setPlayers("3");
      await shows(page, "#seating", "3");
      await standsOn(page, [11, 1, 1, 1]);
      await press(page, "New game");
      await press(page, "End the game");
      await tokenCount(page, 3);
      await setPlayers("1");
      await enter(page, 2, 5);
      await shows(page, "#turn", "wins");
      await setPlayers("9");
      await tokenCount(page, 6);
      await shows(page, "#seating", "9");
    },
    STILL,
  ));

test("an answer is nowhere on the page until it is asked for", () =>
  site.visit(
    GAME,
    async (page) => {
      for (const player of ["Player 1", "Player 2"]) {
        await enter(page, 5);
        await shows(page, "#word", `${player}7 × 8`);
        assert.doesNotMatch(await page.textContent("#play"), /fifty/);
        await press(page, "Show the answer");
        await shows(page, "#answer", "<i>fifty-six</i>");
      }
    },
    STILL,
  ));

test("a long word stays whole, and in its place, at any width", () =>
  site.visit(
    GAME,
    async (page) => {
      await enter(page, 3);
      await shows(page, "#word", "accommodate");
      for (const width of [320, 800, 1180, 1400, 1920]) {
        await page.setViewportSize({ width, height: 900 });
        const lines = await page.$eval("#word span", (span) => {
          const range = document.createRange();
          range.selectNodeContents(span);
          return [...range.getClientRects()].map(({ width }) => width <= span.parentElement.clientWidth);
        });
        assert.deepEqual(lines, [true], `at ${width} px`);
      }
    },
    STILL,
  ));

test("a phone or a tablet shows the board, the move and the faces of a real die at once", () =>
  site.visit(
    link(BOARD.replace("squares", 'name = "Sums"\nsquares'), { tab: "play" }),
    async (page) => {
      await enter(page, 5);
      for (const [width, height] of [
        [375, 640],
        [740, 360],
        [820, 1180],
        [1180, 820],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => scrollTo(0, 0));
        for (const part of ["#play .board", "#die", "#answer", "#move", "#faces button:last-child"]) {
          await inSight(page, part);
        }
        const board = await page.locator("#play .board").boundingBox();
        assert.ok(board.width > 0.45 * width, `the board is small at ${width} px`);
      }
    },
    { ...phone(), ...STILL },
  ));

test("a board on which a game may not end says so", async () => {
  const walled = "squares = 25\nsnakes = {14:2, 15:6, 16:4, 17:7, 18:3, 19:9}";
  await site.visit(link(walled, { tab: "play" }), async (page) => {
    await shows(page, "#warning", "14 → 2");
    await page.goto(site.address + link("classic", { tab: "play", die: "2d6" }));
    await shows(page, "#warning", "square 99");
    await page.goto(site.address + GAME);
    await tokenCount(page, 2);
    assert.equal(await page.locator("#warning").count(), 0);
  });
});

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
      const won = page.locator("#turn", { hasText: "wins" });
      const die = page.locator('#die[aria-disabled="false"]');
      while (await die.or(won).evaluate(({ id }) => id === "die")) await die.dispatchEvent("click");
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
      await page.goto(site.address + OTHER_GAME);
      await standsOn(page, [1, 1]);
      await enter(page, 3);
      await standsOn(page, [4, 1]);
      await page.goBack();
      await standsOn(page, [11, 1]);
    },
    STILL,
  ));
