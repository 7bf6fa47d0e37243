// The visitor's code is never lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite, paste, press, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const holds = (page, text) => shows(page, "#code-editor", text);

test("code that an earlier release saved is there, and Ctrl-Z after a reload keeps it", () =>
  site.visit("", async (page) => {
    await page.evaluate(() => localStorage.setItem("ladders.code", "# mine"));
    await page.click('a[data-tab="check"]');
    await holds(page, "# mine");
    await page.reload();
    await page.click("#code-editor .cm-content");
    await page.keyboard.press("ControlOrMeta+z");
    assert.equal(await page.textContent("#code-editor .cm-content"), "# mine");
  }));

test("code comes back after the sample is used twice, and a reload", () =>
  site.visit("#tab=check", async (page) => {
    await paste(page, "#code-editor", "# mine");
    await press(page, "Use a sample");
    await press(page, "Use a sample");
    await page.reload();
    await holds(page, "deque");
    await press(page, "Bring my code back");
    await holds(page, "# mine");
  }));

test("newer code is kept when older code is brought back", () =>
  site.visit("#tab=check", async (page) => {
    await paste(page, "#code-editor", "# first");
    await paste(page, "#code-editor", "# second");
    await press(page, "Use a sample");
    await paste(page, "#code-editor", "# third", false);
    await press(page, "Bring my code back");
    await holds(page, /^\d+# second$/);
    await press(page, "Bring my code back");
    await holds(page, /^\d+# third$/);
    await page.selectOption("#earlier", { index: 2 });
    await holds(page, "# first");
  }));

test("two browser tabs each keep their own code, and a third can have either", () =>
  site.visit("#tab=check", async (first) => {
    const open = async () => {
      const page = await first.context().newPage();
      await page.goto(`${site.address}#tab=check`);
      await page.waitForSelector("#code-editor");
      return page;
    };
    await first.waitForSelector("#code-editor");
    const second = await open();
    await paste(first, "#code-editor", "# of the first");
    await second.waitForFunction(() => localStorage.getItem("ladders.code"));
    await paste(second, "#code-editor", "# of the second");
    await first.reload();
    await holds(first, "# of the first");
    const third = await open();
    await holds(third, "# of the second");
    await press(third, "Bring my code back");
    await holds(third, "# of the first");
  }));
