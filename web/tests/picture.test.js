// A board is redrawn part by part. Its plain twin is the same board, drawn whole after a reload.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { command, link, openSite, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

/** Two sizes, so that some pictures share their frame with the one before and some do not. */
const BOARDS = ["6", "7"].flatMap((size) =>
  command(["generate", "--size", size, "--count", "3", "--seed", "9"]).trim().split("\n"),
);

const named = (grid, name) => `name = "${name}"\n${command(["convert", "--to=toml"], grid)}`;

async function drawn(page, tab, name) {
  await shows(page, `#${tab}-summary`, name);
  return page.$$eval(`#${tab}-board .board > *`, (parts) =>
    parts.map((part) => [
      part.tagName,
      Object.fromEntries([...part.attributes].map(({ name, value }) => [name, value])),
      part.innerHTML,
    ]),
  );
}

for (const tab of ["solve", "design"]) {
  test(`a board that is drawn over another in ${tab} is as if drawn afresh`, () =>
    site.visit(link("classic", { tab }), async (page) => {
      for (const [at, grid] of BOARDS.entries()) {
        await page.waitForSelector(`#${tab}-board .board`);
        // What a visitor has lit up must not outlive its board.
        await page.click(tab === "solve" ? "#step-next" : '#design [data-square="1"]');
        const name = `Board ${at}`;
        await page.evaluate((hash) => (location.hash = hash), link(named(grid, name), { tab }));
        const redrawn = await drawn(page, tab, name);
        assert.ok(redrawn.length > JSON.parse(grid).flat().length);
        await page.waitForFunction(() => location.hash.includes("board="));
        await page.reload();
        assert.deepEqual(redrawn, await drawn(page, tab, name));
      }
    }));
}
