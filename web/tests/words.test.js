// The box of words and the board, which are one state.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { downloaded, link, openSite, press, savedBoard, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const SMALL = link("squares = 20\nladders = {3: 12}\nsnakes = {17: 6}", { tab: "design" });
const MANY = Array.from({ length: 20 }, (_, at) => `word ${String.fromCharCode(97 + at)}`);
const square = (number) => `#design .square[data-square="${number}"]`;
const box = (page) => page.getByLabel("Words or sums");
const distinct = (labels) => [...new Set(Object.values(labels))].sort();

async function listIs(page, text) {
  await page.waitForFunction((text) => document.querySelector('[name="labels"]').value === text, text);
}

async function choose(page, button, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function writeOn(page, number, word) {
  await page.click(square(number));
  await page.getByLabel(`On square ${number}`).fill(word);
  await page.keyboard.press("Enter");
}

test("words that are typed fill the board, or go on it once, with no further step", () =>
  site.visit(SMALL, async (page) => {
    await box(page).fill("- cat\n- dog");
    const { labels } = await savedBoard(page);
    assert.deepEqual([Object.keys(labels).length, distinct(labels)], [16, ["cat", "dog"]]);
    await page.getByLabel("Shuffle and repeat").uncheck();
    assert.deepEqual((await savedBoard(page)).labels, { 2: "cat", 4: "dog" });
    await box(page).press("ControlOrMeta+End");
    await page.keyboard.type("\n- hen");
    await page.waitForSelector('[data-word="5"]');
  }));

test("Ctrl-Z in the box undoes the typing, and not the board", () =>
  site.visit(SMALL, async (page) => {
    await press(page, "Clear jumps");
    await shows(page, "#design-summary", "0 ladders");
    await box(page).pressSequentially("x");
    await page.waitForSelector('[data-word="2"]');
    await page.keyboard.press("ControlOrMeta+z");
    await listIs(page, "");
    const { labels, ladders } = await savedBoard(page);
    assert.deepEqual([labels, ladders], [undefined, []]);
  }));

test("a list that does not fit stops Print and the file, until a board is made for it", () =>
  site.visit(SMALL, async (page) => {
    await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
    page.on("download", () => assert.fail("a board was saved without its words"));
    await box(page).fill(MANY.join("\n"));
    await shows(page, "#list-result", "Make a board");
    for (const button of ["Print", "Board file"]) {
      await press(page, button);
      await shows(page, "#output-result .error", "room for 16");
    }
    assert.equal(await page.evaluate(() => window.hasPrinted), undefined);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.match(await page.innerHTML("#sheet"), /^<p>[^<]*room for 16[^<]*<\/p>$/);
    await page.getByRole("link", { name: "Play it on screen" }).click();
    await page.click("#unplaced a");
    page.removeAllListeners("download");
    await page.getByLabel("Let the size follow").check();
    await press(page, "Make a board");
    await page.waitForSelector("#ordered");
    assert.deepEqual(distinct((await savedBoard(page)).labels), MANY);
    await press(page, "Undo");
    await shows(page, "#design-summary", "20 squares");
    await listIs(page, MANY.join("\n"));
  }));

test("a list goes when another board is opened, and comes back with Undo", () =>
  site.visit(SMALL, async (page) => {
    await box(page).fill(MANY.join("\n"));
    await shows(page, "#list-result", "room for");
    await choose(page, "Open a file", "b.toml", 'version = 1\nsquares = 40\n[labels]\n2 = "own"');
    await listIs(page, "own");
    assert.deepEqual((await savedBoard(page)).labels, { 2: "own" });
    await press(page, "Undo");
    await listIs(page, MANY.join("\n"));
  }));

test("a sheet's second column, a typed answer and times tables give answers", () =>
  site.visit(SMALL, async (page) => {
    const pairs = async () => {
      const { labels, answers } = await savedBoard(page);
      return Object.fromEntries(Object.entries(labels).map(([at, text]) => [text, answers[at]]));
    };
    await choose(page, "Open a list", "quiz.csv", 'Question,Answer\r\n"1,000 ÷ 8",125\r\n2 + 2,4\r\n');
    await listIs(page, "1,000 ÷ 8\t125\n2 + 2\t4");
    await box(page).press("ControlOrMeta+End");
    await page.keyboard.type("\n🐱");
    await press(page, "Add an answer");
    await page.keyboard.type("cat");
    assert.deepEqual(await pairs(), { "1,000 ÷ 8": "125", "2 + 2": "4", "🐱": "cat" });
    await page.getByLabel("times tables").fill("7");
    const sevens = Array.from({ length: 12 }, (_, at) => [`${at + 1} × 7`, String(7 * at + 7)]);
    assert.deepEqual(await pairs(), Object.fromEntries(sevens));
    await choose(page, "Open a list", "words.rtf", "{\\rtf1 cat}");
    await shows(page, "#list-result .error", "rich text");
    assert.deepEqual(await pairs(), Object.fromEntries(sevens));
  }));

test("a word that was placed by hand stays, once, when the list changes or a board is made", () =>
  site.visit(link("squares = 36", { tab: "design" }), async (page) => {
    const placesOfOwn = async () => {
      const { labels } = await savedBoard(page);
      return Object.keys(labels).filter((at) => labels[at].startsWith("Own"));
    };
    await box(page).fill("cat\ndog");
    const places = ["9", "15", "22", "29", "36"];
    for (const place of places) await writeOn(page, place, `Own ${place}`);
    await page.waitForSelector('[data-word="36"]');
    await box(page).press("ControlOrMeta+End");
    await page.keyboard.type("\nhen");
    assert.deepEqual(await placesOfOwn(), places);
    await page.reload();
    await page.getByLabel("Your own rule").fill("Wrong? Hop.");
    const file = await downloaded(page, "Board file");
    await press(page, "Classic game");
    await listIs(page, "");
    await choose(page, "Open a file", "board.toml", file);
    await page.waitForSelector('[data-word="36"]');
    await press(page, "Make a board");
    await page.waitForSelector("#ordered");
    assert.deepEqual(await placesOfOwn(), places);
    assert.match(await downloaded(page, "Download SVG"), /Wrong\? Hop/);
  }));

test("a reload loses nothing that is being typed, nor the note on a list", () =>
  site.visit(SMALL, async (page) => {
    for (const [label, text] of [
      ["Title", "Week 3"],
      ["Your own rule", "Wrong? Hop."],
      ["Miss a turn", "7"],
      ["times tables", "3, x"],
    ]) {
      await page.getByLabel(label).fill(text);
      await page.reload();
      await shows(page, "#design-summary", "20 squares");
      await page.waitForFunction(
        ([field, text]) => field.value === text,
        [await page.getByLabel(label).elementHandle(), text],
      );
    }
    await box(page).fill("Week 3\nhen\tchick\ndog\tpuppy\ncat\tkitten");
    await shows(page, "#list-result .note", "Week 3");
    await page.reload();
    await shows(page, "#list-result .note", "Week 3");
    await box(page).fill("hen\tchick\ndog\tpuppy\ncat\tkitten");
    await page.waitForSelector('[aria-label^="Square 8, "]');
    await savedBoard(page);
    await page.click(square(8));
    await page.getByLabel("On square 8").fill("bonus");
    await page.reload();
    await listIs(page, "hen\tchick\ndog\tpuppy\ncat\tkitten\nbonus");
  }));

test("a word that is too long is kept for shortening", () =>
  site.visit(SMALL, async (page) => {
    const long = "long ".repeat(13).trim();
    await writeOn(page, 8, long);
    await shows(page, "#square-word .error", "60");
    await page.reload();
    assert.equal(await page.getByLabel("On square 8").inputValue(), long);
    await page.getByLabel("On square 8").fill("short");
    await page.getByLabel("Its answer").fill("brief");
    await press(page, "Done");
    const { labels, answers } = await savedBoard(page);
    assert.deepEqual([labels, answers], [{ 8: "short" }, { 8: "brief" }]);
  }));

test("a word makes way for a snake's head, and a full board stays full", () =>
  site.visit(SMALL, async (page) => {
    await box(page).fill(MANY.slice(0, 15).join("\n"));
    const before = (await savedBoard(page)).labels;
    const isOnce = (at) => Object.values(before).filter((word) => word === before[at]).length === 1;
    const head = [14, 15, 16].find(isOnce);
    await page.dragAndDrop(square(head), square(2));
    await shows(page, "#design-summary", "2 snakes");
    const { labels } = await savedBoard(page);
    assert.deepEqual([labels[head], distinct(labels)], [undefined, MANY.slice(0, 15)]);
    await page.dragAndDrop(square(19), square(4));
    await shows(page, "#design-notices", "no other square is free");
    await press(page, "Clear jumps");
    assert.equal(Object.keys((await savedBoard(page)).labels).length, 18);
  }));

test("all that is typed while the engine loads is kept, beside the board's own words", async () => {
  const held = [];
  site.mishaps.set(".wasm", (response, bytes) => held.push(() => response.end(bytes)));
  const board = 'version = 1\nsquares = 30\n[labels]\n2 = "own"';
  await site.visit(link(board, { tab: "design" }), async (page) => {
    await page.getByLabel("Title").fill("Early");
    await box(page).fill("cat");
    await page.getByLabel("Miss a turn").fill("7");
    await page.getByLabel("Squares", { exact: true }).fill("36");
    await press(page, "Make a board");
    await page.getByLabel("Title").fill("Earlier");
    await page.keyboard.press("Tab");
    site.mishaps.clear();
    held.forEach((release) => release());
    const { name, squares, labels, rules, snakes } = await savedBoard(page);
    assert.deepEqual(
      [name, squares, distinct(labels), rules.miss_squares, snakes.length > 0],
      ["Earlier", 36, ["cat", "own"], [7], true],
    );
    assert.match(await downloaded(page, "Download SVG"), /Earlier/);
  });
});
