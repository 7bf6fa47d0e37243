import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import {
  answers,
  changed,
  check,
  command,
  inSight,
  link,
  openSite,
  phone,
  press,
  ROOT,
  shows,
} from "./site.js";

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
    await page.focus('#search-board [data-square="1"]');
    await page.keyboard.press("ArrowUp");
    await shows(page, "#walkthrough .working", /For square 12, .*board\[4\]\[0\]/);
    await press(page, "No way through");
    await shows(page, "#learn", "here n is 5");
    await page.locator("#step-slider").press("End");
    await press(page, "Back");
    await shows(page, "#step-caption", "the answer is -1");
  }));

/** Prints the lines that the solution on its input runs, a list for each take and for each roll. */
const TRACER = `
import json, sys
code, steps, scope = sys.stdin.read(), [set()], {}
lines = code.splitlines()
def trace(frame, event, _):
    number = frame.f_lineno
    if event in ("call", "line"):
        if "jump = cell" in lines[number - 1]:
            steps.append({loop_of_rolls})
        if "while" in lines[number - 1]:
            steps.append(set())
        if number != loop_of_rolls:
            steps[-1].add(number)
    return trace
loop_of_rolls = next(at for at, line in enumerate(lines, 1) if "for landed" in line)
exec(code, scope)
board = json.loads(sys.argv[1])
sys.settrace(trace)
scope["Solution"]().snakesAndLadders(board)
sys.settrace(None)
print(json.dumps([sorted(step) for step in steps]))
`;

/** In the page. Goes through every step, and gives what is lit in each, and whether that can be seen. */
async function everyStep() {
  const slider = document.getElementById("step-slider");
  const steps = [];
  for (let step = 0; step < Number(slider.max); step++) {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve));
    const lit = [...document.querySelectorAll("#walkthrough .listing .lit")];
    const { left, top, bottom } = lit.at(-1).getBoundingClientRect();
    steps.push({
      lines: lit.map((line) => Number(line.dataset.line)),
      code: lit.map((line) => line.textContent).join("\n"),
      caption: document.getElementById("step-caption").textContent,
      isInSight: [top + 2, bottom - 2].every((y) =>
        lit.at(-1).contains(document.elementFromPoint(left + 20, y)),
      ),
    });
  }
  return steps;
}

test("the lit lines are those that Python runs", async () => {
  const code = command(["learn", "--code", "--language=python"]);
  for (const board of ["[[-1,-1,-1],[-1,9,2],[-1,8,-1]]", "[[1,1,-1],[1,1,1],[-1,1,1]]"]) {
    const ran = JSON.parse(execFileSync("python3", ["-c", TRACER, board], { input: code, encoding: "utf8" }));
    await site.visit(link(board, { tab: "learn" }), async (page) => {
      await page.locator("#walkthrough").getByLabel("Language").selectOption("python");
      const steps = await page.evaluate(everyStep);
      assert.deepEqual(
        steps.map(({ lines }) => lines),
        ran,
      );
    });
  }
});

test("in every language, the line that queues a square is lit just when one joins", () =>
  site.visit(link("[[-1,-1,-1],[-1,9,2],[-1,8,-1]]", { tab: "learn" }), async (page) => {
    const choice = page.locator("#walkthrough").getByLabel("Language");
    await choice.waitFor();
    for (const language of await choice.evaluate(({ options }) => [...options].map(({ value }) => value))) {
      await choice.selectOption(language);
      for (const { code, caption } of await page.evaluate(everyStep))
        assert.equal(code.includes("moves + 1"), caption.includes("is new"), `${language}: ${caption}`);
    }
  }));

test("on a phone the board, the controls and the last line that ran share the screen", () =>
  site.visit(
    "#tab=learn",
    async (page) => {
      await page.locator("#walkthrough").getByLabel("Language").selectOption("java");
      await page.$eval("#walkthrough", (part) => part.scrollIntoView());
      const unseen = (await page.evaluate(everyStep)).filter(({ isInSight }) => !isInSight);
      assert.deepEqual(unseen, []);
      for (const part of ['#search-board [data-square="36"]', "#step-next"]) await inSight(page, part);
    },
    phone(),
  ));

test("on a small phone the formula is whole", () =>
  site.visit(
    "#tab=learn",
    async (page) => {
      await shows(page, "#formula", "else n - 1 - along");
      const { overflow, rows } = await page.$eval("#formula", (formula) => {
        const text = document.createRange();
        text.selectNodeContents(formula);
        const tops = new Set([...text.getClientRects()].map(({ top }) => top));
        return { overflow: text.getBoundingClientRect().right - innerWidth, rows: tops.size };
      });
      assert.ok(overflow < 0);
      assert.equal(rows, (await page.textContent("#formula")).split("\n").length);
    },
    phone(320),
  ));

test("the lesson's examples leave the visitor's board alone", () =>
  site.visit(link("[[-1,-1,-1],[-1,-1,-1],[-1,8,-1]]", { tab: "learn" }), async (page) => {
    await press(page, "No way through");
    await shows(page, "#learn", "here n is 5");
    await press(page, "The example");
    await page.reload();
    await shows(page, "#learn", "here n is 6");
    await press(page, "Your board");
    await shows(page, "#learn", "here n is 3");
    await press(page, "No way through");
    await page.click('nav [data-tab="solve"]');
    await answers(page, 2);
  }));

test("Back and a reload keep the visitor's place in the lesson, and its step", () =>
  site.visit("#tab=learn", async (page) => {
    await page.locator("#step-slider").fill("40");
    const away = page.getByRole("link", { name: "Paste a board of your own" });
    await away.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    assert.ok(top > 1000);
    await away.click();
    await answers(page, 4);
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await page.waitForFunction((top) => Math.abs(scrollY - top) < 2, top);
      assert.equal(await page.inputValue("#step-slider"), "40");
    }
  }));

test("rolls that end on one square are one arrow", () =>
  site.visit(link("[[-1,-1],[-1,3]]", { tab: "learn" }), (page) =>
    shows(page, "#learn p", "go to 3 (by the ladder on 2 or directly) and 4."),
  ));

test("a fault and its cure are two sentences", () =>
  site.visit(link("hello", { tab: "learn" }), async (page) => {
    await shows(page, "#learn .notice p", /^No board was found\.$/);
    await shows(page, "#learn .notice p", /^Give a grid/);
  }));

test("a board that the lesson cannot use gives way to the example", () =>
  site.visit(link("classic", { tab: "learn", die: "2d6" }), (page) =>
    shows(page, "#learn .notice", "This is the example, and not your board"),
  ));

/** It has no queue, so no roll is shown in place of its numbering. */
const NO_ZIGZAG = changed(
  readFileSync(path.join(ROOT, "benches", "fix", "solutions", "relaxation.js"), "utf8"),
  /up % 2 != 0/,
  "false",
);

test("a report gives the step, draws the numbering, and leads to that part of the lesson", () =>
  site.visit("#tab=check", async (page) => {
    const verdict = await check(page, NO_ZIGZAG);
    assert.match(verdict, /first goes wrong in the numbering[^]*What your code takes them for/);
    await press(page, "Read about this in the lesson");
    await inSight(page, "#part-numbering");
    await shows(page, "#walkthrough .listing", "var snakesAndLadders");
  }));

test("on a phone a report's wide table says that it scrolls, and Back returns to the report", () =>
  site.visit(
    "#tab=check",
    async (page) => {
      await check(page, NO_ZIGZAG);
      await shows(page, '.sideways:has(+ [aria-label="The two numberings"])', "Scroll sideways");
      await press(page, "Read about this in the lesson");
      await inSight(page, "#part-numbering");
      await page.goBack();
      await inSight(page, 'button:text("Read about this in the lesson")');
      await page.setViewportSize({ width: 1400, height: 900 });
      await page.waitForSelector(".sideways", { state: "detached" });
    },
    phone(320),
  ));
