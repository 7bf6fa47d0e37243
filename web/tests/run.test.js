import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertAccessible,
  assertSameRun,
  changed,
  check,
  command,
  inSight,
  linesOfTheRun,
  model,
  openSite,
  phone,
  press,
  shows,
} from "./site.js";

const site = await openSite();
after(() => site.close());
const onCheck = site.sharedVisit("#tab=check");

const NO_SNAKES = {
  python: changed(model("py"), /cells\[landed\] == -1/, "cells[landed] < landed"),
  javascript: changed(model("js"), /cells\[landed\] === -1/, "cells[landed] < landed"),
  typescript: changed(model("ts"), /cells\[landed\] === -1/, "cells[landed] < landed"),
};
const runOf = (code, language) =>
  JSON.parse(command(["check", "-", "--language", language, "--json"], code)).run;

test("the run is the command's, in each language but C++, which has its own tests", () =>
  onCheck(async (page) => {
    for (const [language, code] of Object.entries(NO_SNAKES)) {
      await check(page, code);
      await assertSameRun(page, runOf(code, language));
    }
  }));

test("a queue that grows for ever has a run too", () =>
  onCheck(async (page) => {
    await check(page, changed(model("js"), /seen.add\(rest\);/, ""));
    await shows(page, "#run-sentence", "for a second time");
  }));

test("a run is understood from other boards, even if the code hangs on those alone", () =>
  onCheck(async (page) => {
    const code = changed(NO_SNAKES.javascript, /return moves;/, "{ while (last > 20); return moves; }");
    const run = runOf(code, "javascript");
    assert.equal(run.fault, "illegal");
    await check(page, code);
    await assertSameRun(page, run);
  }));

test("the steps open at the fault, and go by keyboard on a phone", () =>
  site.visit(
    "#tab=check",
    async (page) => {
      await check(page, NO_SNAKES.python);
      const litLine = async () => Number(await page.getAttribute("#run .listing .lit", "data-line"));
      const faulty = (await linesOfTheRun(page)).at(-1);
      assert.equal(await litLine(), faulty);
      assert.equal(await page.locator("#run-board .blocking").count(), 1);
      await shows(page, "#run-variables .written", "queue = ");

      await page.focus("#step-slider");
      await page.keyboard.press("ArrowLeft");
      assert.equal(await litLine(), faulty - 1);
      assert.equal(await page.locator("#run-board .blocking").count(), 0);
      await page.locator("#run-board").evaluate((board) => board.scrollIntoView());
      for (const part of ["#run-board", "#step-slider", "#run .listing .lit"]) await inSight(page, part);
      await assertAccessible(page);

      await press(page, "To the start");
      assert.equal(await page.locator("#run-board .reached").count(), 0);
      await press(page, "To where it goes wrong");
      assert.equal(await litLine(), faulty);
    },
    phone(),
  ));
