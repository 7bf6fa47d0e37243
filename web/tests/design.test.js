import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { command, downloaded, link, openSite, phone, press, shows } from "./site.js";

const site = await openSite();
const scratch = mkdtempSync(path.join(tmpdir(), "ladders-"));
after(() => site.close());
after(() => rmSync(scratch, { recursive: true }));

const CLASSIC = link("classic", { tab: "design", players: "1" });
const square = (number) => `#design .square[data-square="${number}"]`;

/** Waits until the page has the mean that the command gives for the classic board with these flags. */
function hasMeanOf(page, ...flags) {
  const { mean } = JSON.parse(command(["analyze", "classic", "--brief", "--json", ...flags]));
  return shows(page, "#odds tr", `Mean turns${mean.toFixed(4)}`);
}

test("a mouse adds, drags and removes jumps, with undo and redo", () =>
  site.visit(CLASSIC, async (page) => {
    await hasMeanOf(page);
    await page.click(square(2));
    await page.click(square(23));
    await hasMeanOf(page, "--jump=2:23");
    await page.dragAndDrop(square(23), square(59));
    await hasMeanOf(page, "--jump=2:59");
    await page.click(square(87));
    await press(page, "Remove");
    await hasMeanOf(page, "--jump=2:59", "--no-jump=87");
    await press(page, "Undo");
    await press(page, "Undo");
    await hasMeanOf(page, "--jump=2:23");
    await page.keyboard.press("ControlOrMeta+Shift+z");
    await hasMeanOf(page, "--jump=2:59");
    await page.reload();
    await hasMeanOf(page, "--jump=2:59");
  }));

test("a finger does the same on a phone", () =>
  site.visit(
    CLASSIC,
    async (page) => {
      await page.tap(square(98));
      await page.tap(square(99));
      await hasMeanOf(page, "--jump=99:78", "--no-jump=98");
    },
    phone(),
  ));

test("so does the keyboard, which keeps its place", () =>
  site.visit(CLASSIC, async (page) => {
    await page.focus(square(1));
    await page.keyboard.press("Delete");
    await hasMeanOf(page, "--no-jump=1");
    for (const key of ["ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Space"]) await page.keyboard.press(key);
    await hasMeanOf(page, "--no-jump=1", "--jump=2:22");
    assert.equal(
      await page.evaluate(() => document.activeElement.ariaLabel),
      "Square 22, ladder from 2 to 22",
    );
  }));

test("an edit that cannot be made says why, and changes nothing", () =>
  site.visit(CLASSIC, async (page) => {
    await page.getByLabel("From", { exact: true }).fill("4");
    await page.getByLabel("To", { exact: true }).fill("20");
    await press(page, "Add");
    await shows(page, "#design-notices", "Square 4 has a ladder to 14");
    await hasMeanOf(page);
  }));

test("the figures, the chart and the heat map follow the rules and the players", () =>
  site.visit(CLASSIC, async (page) => {
    await page.getByLabel("Players").fill("4");
    await shows(page, 'output[name="length"]', "19.3");
    await page.getByLabel("Heat map").check();
    const drawings = () => Promise.all([page.innerHTML("#design-board"), page.innerHTML(".chart")]);
    const before = await drawings();
    await page.getByLabel("Finish").selectOption("bounce");
    await hasMeanOf(page, "--finish=bounce");
    (await drawings()).forEach((drawing, at) => assert.notEqual(drawing, before[at]));
    await shows(page, "#heat-key", "how often a game rests there");
  }));

test("a reload leaves the heat map on or off, as it was", () =>
  site.visit(CLASSIC, async (page) => {
    await page.getByLabel("Heat map").check();
    await page.reload();
    await shows(page, "#heat-key", "how often a game rests there");
    await page.getByLabel("Heat map").uncheck();
    await page.reload();
    await hasMeanOf(page);
    assert.equal(await page.getByLabel("Heat map").isChecked(), false);
  }));

test("a board is made to order, and saved as the command would save it", () =>
  site.visit(CLASSIC, async (page) => {
    await page.getByLabel("Mean turns").fill("25");
    await press(page, "Make a board");
    await shows(page, 'output[name="length"]', "25.0");
    const file = await downloaded(page, "Board file");
    assert.ok(Math.abs(JSON.parse(command(["analyze", "--json"], file)).mean - 25) <= 0.01);
    await page.selectOption("#paper", "a4");
    const picture = path.join(scratch, "board.svg");
    command(["show", "--paper=a4", "-o", picture], file);
    assert.ok((await downloaded(page, "Download SVG")) === readFileSync(picture, "utf8"));
    await page.getByLabel("Mean turns").fill("0.5");
    await press(page, "Make a board");
    await page.waitForSelector("#order-result .error");
  }));

test("a board is made to the size that was being typed", () =>
  site.visit(CLASSIC, async (page) => {
    await hasMeanOf(page);
    await page.getByLabel("Mean turns").fill("30");
    await page.locator('#size [name="squares"]').fill("64");
    await press(page, "Make a board");
    await shows(page, 'output[name="length"]', "30.0");
    assert.equal(await page.locator("#design .square").count(), 64);
  }));

test("on a phone, a rule's effect and its fault are in sight of the field", () =>
  site.visit(
    CLASSIC,
    async (page) => {
      await hasMeanOf(page);
      await page.getByLabel("Die").fill("banana");
      await page.keyboard.press("Enter");
      await shows(page, "#glance", "banana");
      await page.getByLabel("Die").fill("2d6");
      await page.keyboard.press("Enter");
      await shows(page, "#glance", /for ever at times.*trap a player/);
    },
    phone(),
  ));

test("a square that is pressed or chosen outlasts the heat map's redrawing", () =>
  site.visit(CLASSIC, async (page) => {
    await page.getByLabel("Heat map").check();
    await shows(page, "#heat-key", "how often");
    await page.hover(square(45));
    await page.mouse.down();
    await page.dispatchEvent(square(2), "click");
    await page.dispatchEvent(square(23), "click");
    await hasMeanOf(page, "--jump=2:23");
    await page.mouse.up();
    await shows(page, "#instruction", "From 45");
  }));

test("a board whose odds are slow is drawn, and can be edited after they are stopped", () => {
  const snakes = Array.from({ length: 600 }, (_, at) => [20 + at * 4, 3 + at * 4]);
  const board = `squares = 2500\nsnakes = ${JSON.stringify(snakes)}`;
  return site.visit(link(board, { tab: "design", again: "6", third: "undo" }), async (page) => {
    await shows(page, "#design-summary", "600 snakes");
    await press(page, "Stop");
    await shows(page, "#design-notices", "Stopped");
    await page.focus(square(20));
    await page.keyboard.press("Delete");
    await shows(page, "#design-summary", "599 snakes");
    assert.equal(await page.textContent("#design-notices"), "");
  });
});

test("a figure that is left out is named in words", () =>
  site.visit(link("classic", { tab: "design", squares: "1000000" }), (page) =>
    shows(page, "#design-notices", "all players' percentiles: "),
  ));

test("the board stays still while its squares are chosen, at any width", () =>
  site.visit(CLASSIC, async (page) => {
    await hasMeanOf(page);
    const height = async () => (await page.locator("#instruction").boundingBox()).height;
    for (const width of [360, 400, 450, 768, 840, 1200]) {
      await page.setViewportSize({ width, height: 900 });
      const idle = await height();
      for (const number of [22, 80]) {
        await page.click(square(number));
        assert.equal(await height(), idle, `square ${number} at ${width} px`);
        await page.keyboard.press("Escape");
      }
    }
  }));

test("a rule that is turned off after an edit takes with it what it implied", () =>
  site.visit(CLASSIC, async (page) => {
    await page.getByLabel("Third such roll").selectOption("undo");
    await page.getByLabel("Die").fill("d8");
    await page.click(square(2));
    await page.click(square(23));
    await hasMeanOf(page, "--jump=2:23", "--third=undo", "--die=8");
    assert.equal(await page.getByLabel("Die").inputValue(), "d8");
    await page.getByLabel("Third such roll").selectOption("none");
    await hasMeanOf(page, "--jump=2:23", "--die=8");
    assert.doesNotMatch(await downloaded(page, "Board file"), /again/);
  }));

test("a size that is still being typed is in what is saved and printed", () =>
  site.visit(
    CLASSIC,
    async (page) => {
      await hasMeanOf(page);
      // As on a phone, the field keeps the focus.
      const tap = (name) => page.getByRole("button", { name }).dispatchEvent("click");
      await page.getByLabel("Squares", { exact: true }).fill("30");
      const [download] = await Promise.all([page.waitForEvent("download"), tap("Board file")]);
      assert.match(readFileSync(await download.path(), "utf8"), /squares = 30/);
      await page.evaluate(() => (window.print = () => {}));
      await page.getByLabel("Squares", { exact: true }).fill("42");
      await tap("Print");
      await page.waitForSelector("#sheet svg", { state: "attached" });
      assert.equal(await page.locator("#sheet .sheet:first-child .square").count(), 42);
    },
    phone(),
  ));

test("what is typed after Tab replaces the number of columns, whenever that changes", () =>
  site.visit(CLASSIC, async (page) => {
    await hasMeanOf(page);
    await page.getByLabel("Squares", { exact: true }).fill("30");
    await page.keyboard.press("Tab");
    await shows(page, "#design-summary", "30 squares");
    await page.keyboard.type("5\n");
    await page.waitForSelector('[data-square="30"][data-row="0"][data-column="0"]');
    assert.match(await downloaded(page, "Board file"), /columns = 5\n/);
  }));

test("a double tap on × removes one jump", () =>
  site.visit(CLASSIC, async (page) => {
    await hasMeanOf(page);
    await page.getByLabel("Remove the ladder 4 →").click();
    await hasMeanOf(page, "--no-jump=4");
    await page.getByLabel("Remove the ladder 9 →").dispatchEvent("click", { detail: 2 });
    assert.match(await downloaded(page, "Board file"), /\[9, 31\]/);
  }));

test("the snakes that block the way are named and marked", () =>
  site.visit(
    link("squares = 25\nsnakes = {14:2, 15:6, 16:4, 17:7, 18:3, 19:9, 24:20}", { tab: "design" }),
    async (page) => {
      await shows(page, "#design-notices", "gets no further: 14 → 2, 15 → 6");
      const marked = await page.$$eval(".square.blocking", (all) => all.map((each) => each.dataset.square));
      assert.deepEqual(marked, ["14", "15", "16", "17", "18", "19"]);
    },
  ));

test("a fault in a field leaves the board in its place", () =>
  site.visit(
    CLASSIC,
    async (page) => {
      await hasMeanOf(page);
      const top = () => page.$eval("#design-board", (board) => board.getBoundingClientRect().top + scrollY);
      const before = await top();
      await page.getByLabel("Die").fill("banana");
      await page.keyboard.press("Enter");
      await shows(page, "#design-notices", "banana");
      assert.equal(await page.locator(".square").count(), 100);
      assert.equal(await top(), before);
    },
    phone(),
  ));

test("Make another starts from the board that the last one did", () =>
  site.visit(link("squares = 64\nladders = {3: 22}", { tab: "design", players: "1" }), async (page) => {
    await page.getByLabel("Add to the jumps").check();
    await page.getByLabel("Mean turns").fill("20");
    await page.getByRole("textbox", { name: "Ladders" }).fill("2");
    await page.getByRole("textbox", { name: "Snakes" }).fill("3");
    await press(page, "Make a board");
    await shows(page, "#design-summary", "3 ladders");
    const steps = await page.evaluate(() => history.length);
    await press(page, "Make another");
    await page.waitForFunction((steps) => history.length > steps, steps);
    const file = JSON.parse(command(["convert", "--to=json"], await downloaded(page, "Board file")));
    assert.deepEqual([file.ladders.length, file.snakes.length], [3, 3]);
  }));

test("a board file is opened", () =>
  site.visit(CLASSIC, async (page) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
    const buffer = Buffer.from('version = 1\nname = "Mine"\nsquares = 20');
    await chooser.setFiles({ name: "board.toml", mimeType: "text/plain", buffer });
    await shows(page, "#design-summary", "Mine: 20 squares");
  }));
