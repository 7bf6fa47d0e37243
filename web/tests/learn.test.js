import assert from "node:assert/strict";
import { after, test } from "node:test";
import { changed, check, command, inSight, link, openSite, phone, press, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const flat = (text) =>
  text
    .replace(/[\s`]+/g, " ")
    .replace(/ ([.,;:])/g, "$1")
    .trim();

test("a newcomer is led to the lesson, which is the command's", () =>
  site.visit("", async (page) => {
    await page.getByRole("link", { name: "Start with the lesson" }).click();
    await shows(page, "#learn h3", "Breadth-first search");
    const lesson = flat(command(["learn"]));
    const paragraphs = await page.locator("#learn section > p:not(.working)").allInnerTexts();
    assert.ok(paragraphs.length > 10);
    for (const paragraph of paragraphs) assert.ok(lesson.includes(flat(paragraph)), paragraph);
    await page.locator("#solution").getByLabel("Language").selectOption("go");
    await page.reload();
    await shows(page, "#solution pre", "func snakesAndLadders");
    assert.equal(
      flat(await page.innerText("#solution pre")),
      flat(command(["learn", "--code", "--language=go"])),
    );
  }));

test("the search is followed by keyboard, in the code, the queue and the board", () =>
  site.visit("#tab=learn", async (page) => {
    await page.focus("#step-next");
    for (let step = 0; step < 4; step++) await page.keyboard.press("Enter");
    await shows(page, "#step-caption", "From 1, a 2 lands on 3");
    assert.equal(flat(await page.innerText("#queue")), "(15, 1) (3, 1)");
    assert.equal(await page.innerText("#visited"), "1, 3, 15");
    const lit = await page.locator("#walkthrough .comment.lit").allInnerTexts();
    assert.deepEqual(
      lit.map((line) => /\d/.exec(line)[0]),
      ["5", "7"],
    );
    await page.focus('#search-board [data-square="1"]');
    await page.keyboard.press("ArrowUp");
    await shows(page, "#walkthrough .working", /For square 12, .*board\[4\]\[0\]/);
    await press(page, "No way through");
    await shows(page, "#learn", "here n is 5");
    await page.locator("#step-slider").press("End");
    await press(page, "Back");
    await shows(page, "#step-caption", "the answer is -1");
  }));

test("on a phone the board, the controls and the lit code share the screen", () =>
  site.visit(
    "#tab=learn",
    async (page) => {
      await page.locator("#step-slider").fill("40");
      await page.$eval("#walkthrough", (part) => part.scrollIntoView());
      for (const part of ['#search-board [data-square="36"]', "#step-next", "#walkthrough .listing .lit"])
        await inSight(page, part);
    },
    phone(),
  ));

test("a board that the lesson cannot use gives way to the example", () =>
  site.visit(link("classic", { tab: "learn", die: "2d6" }), (page) =>
    shows(page, "#learn .notice", "This is the example, and not your board"),
  ));

test("a report gives the step, draws the numbering, and leads to that part of the lesson", () =>
  site.visit("#tab=check", async (page) => {
    const code = command(["learn", "--code", "--language=javascript"]);
    const verdict = await check(page, changed(code, /up % 2 === 0/, "true"));
    assert.match(verdict, /first goes wrong in the numbering[^]*What your code takes them for/);
    await press(page, "Read about this in the lesson");
    await inSight(page, "#part-numbering");
    await shows(page, "#walkthrough .listing", "var snakesAndLadders");
  }));
