// The bytes before the first answer, the times of an edit, a check and a class, and the engine beside
// the native command.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { answers, changed, check, command, LADDERS, link, model, openSite, press, ROOT } from "./site.js";

/** With `--briefly` it does the least that shows that it works, and its figures mean nothing. */
const IS_BRIEF = process.argv.includes("--briefly");
/** Even, so that a run of edits leaves the board as it was. */
const EDITS = IS_BRIEF ? 2 : 40;
const ANALYSES = IS_BRIEF ? 2 : 200;
const STUDENTS = IS_BRIEF ? 2 : 30;
const ROUNDS = IS_BRIEF ? 1 : 15;
/** It holds for the page as it is published. One that is built for the tests is larger. */
const FIRST_ANSWER_KB = 500;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function report(label, times) {
  console.log(`${label}: median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`);
}

/** In the page: from the click that ends an edit until the new odds are laid out. */
async function timeEdits(count) {
  const click = (number) =>
    document
      .querySelector(`#design [data-square="${number}"]`)
      .dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const times = [];
  for (let edit = 0; edit < count; edit++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const changed = new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.querySelector("#odds"), {
        subtree: true,
        childList: true,
      }),
    );
    click(edit % 2 ? 2 : 3);
    const began = performance.now();
    click(edit % 2 ? 3 : 2);
    await changed;
    document.body.getBoundingClientRect();
    times.push(performance.now() - began);
  }
  return times;
}

/** In the page: the engine's whole reply, which holds the heat map and the chart besides the odds. */
async function timeEngine({ glue, wasm, count }) {
  const { initSync, Engine } = await import(
    URL.createObjectURL(new Blob([glue], { type: "text/javascript" }))
  );
  initSync({ module: await WebAssembly.compile(await (await fetch(wasm)).arrayBuffer()) });
  globalThis.reportProgress = () => {};
  const engine = new Engine();
  engine.load("classic");
  const request = JSON.stringify({
    job: "odds",
    source: { settings: {}, index: 0 },
    players: "2",
    pace: "10",
    heat: true,
  });
  const began = performance.now();
  let reply;
  for (let round = 0; round < count; round++) reply = engine.call(request);
  return { milliseconds: (performance.now() - began) / count, rows: JSON.parse(reply).Ok.odds.Ok.rows };
}

const site = await openSite();
await site.visit("", async (page) => {
  await answers(page, 4);
  const kilobytes = site.compressedBytes() / 1000;
  console.log(`first answer: ${kilobytes.toFixed(0)} kB with gzip`);
  assert.ok(IS_BRIEF || kilobytes < FIRST_ANSWER_KB, `it must stay under ${FIRST_ANSWER_KB} kB`);
});
await site.visit(
  link(command(["convert", "classic", "--jump=3:41", "--to=toml"]), { tab: "design" }),
  async (page) => {
    await page.waitForSelector(".chart");
    report("an edit", await page.evaluate(timeEdits, EDITS));
    await page.check("#heat");
    await page.waitForSelector("#heat-key:not(:empty)");
    report("an edit under the heat map", await page.evaluate(timeEdits, EDITS));

    const glue = readFileSync(path.join(ROOT, "web", "generated", "deferred.js"), "utf8");
    const wasm = [...site.served.keys()].find((name) => /deferred.*wasm$/.test(name));
    const rounds = { page: [], native: [] };
    for (let round = 0; round < ROUNDS; round++) {
      const began = performance.now();
      const printed = command(["analyze", "--json", ...Array(ANALYSES).fill("classic")]);
      rounds.native.push((performance.now() - began) / ANALYSES);
      const { milliseconds, rows } = await page.evaluate(timeEngine, { glue, wasm, count: ANALYSES });
      assert.equal(
        Object.fromEntries(rows)["Mean turns"],
        JSON.parse(printed.split("\n")[0]).mean.toFixed(4),
      );
      rounds.page.push(milliseconds);
    }
    const [inPage, native] = [Math.min(...rounds.page), Math.min(...rounds.native)];
    console.log(
      `analyze classic: ${inPage.toFixed(2)} ms, ${(inPage / native).toFixed(1)}x ${path.relative(ROOT, LADDERS)}`,
    );
  },
);
await site.visit("#tab=check", async (page) => {
  for (const [language, extension] of [
    ["Python", "py"],
    ["C++", "cpp"],
  ]) {
    for (const when of IS_BRIEF ? ["with its start"] : ["with its start", "again"]) {
      const began = performance.now();
      assert.match(await check(page, model(extension)), /^Accepted/);
      console.log(`${language}, ${when}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
    }
  }
});
await site.visit("#tab=check", async (page) => {
  // One in three is wrong, and no two texts are alike.
  const wrong = changed(model("py"), /return -1/, "return 0");
  const texts = Array.from({ length: STUDENTS }, (_, at) => `${at % 3 === 1 ? wrong : model("py")}# ${at}\n`);
  const folder = mkdtempSync(path.join(tmpdir(), "ladders-"));
  texts.forEach((text, at) => writeFileSync(path.join(folder, `${at}.py`), text));
  await check(page, model("py"));
  let began = performance.now();
  let accepted = 0;
  for (const text of texts) accepted += /^Accepted/.test(await check(page, text));
  const oneAtATime = performance.now() - began;

  await press(page, "Grade a class");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a folder")]);
  began = performance.now();
  await chooser.setFiles(folder);
  await page.waitForSelector("#class-summary", { timeout: 0 });
  const asAClass = performance.now() - began;
  assert.match(await page.innerText("#class-summary"), new RegExp(`^${accepted} of ${STUDENTS} `));
  rmSync(folder, { recursive: true });
  const ratio = (asAClass / oneAtATime).toFixed(2);
  console.log(`${STUDENTS} students in Python: ${(asAClass / 1000).toFixed(1)} s, ${ratio}x one at a time`);
});
await site.close();
