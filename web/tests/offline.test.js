// With no network, across a new version, installed, and from a disk.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { answers, check, DIST, isKept, model, openSite, paste, press, shows } from "./site.js";

const site = await openSite();
after(() => site.close());
afterEach(() => {
  site.mishaps.clear();
  site.publish(DIST);
});

const visit = (use) => site.visit("", use, { serviceWorkers: "allow" });

async function opensEveryTab(page) {
  for (const [tab, part] of [
    ["learn", "#learn .board"],
    ["design", ".chart"],
    ["play", "#play .board"],
    ["solve", 'output[name="moves"]'],
    ["check", '#language option[value="cpp"]'],
  ]) {
    await page.click(`a[data-tab="${tab}"]`);
    await page.waitForSelector(part, { state: "attached" });
  }
}

test("after one visit every tab opens with no network, and so does Python once it has been used", () =>
  visit(async (page) => {
    await answers(page, 4);
    await isKept(page);
    const names = [...site.served.keys()];
    const before = names.slice(0, names.indexOf("service.worker.js")).join();
    assert.match(before, /solver_bg/);
    assert.doesNotMatch(before, /deferred_bg|typescript/);
    assert.doesNotMatch(names.join(), /pyodide|llvm/);

    await page.click('a[data-tab="check"]');
    assert.match(await check(page, "def snakesAndLadders(board):\n    return 7"), /^Wrong answer/);

    site.cutTheNetwork();
    const offline = await page.context().newPage();
    await page.close();
    await offline.goto(`${site.address}?from=a-course#tab=solve`);
    await answers(offline, 4);
    await opensEveryTab(offline);
    for (const extension of ["ts", "py"]) {
      assert.match(await check(offline, model(extension)), /^Accepted/, extension);
    }
    await paste(offline, "#code-editor", "var snakesAndLadders = function (board) { for (;;); };");
    await press(offline, "Check my code");
    await shows(offline, "#verdict", "Time limit");
  }));

test("a new version waits for the old one's tabs, keeps the work, and is never mixed with it", async (context) => {
  const next = mkdtempSync(path.join(tmpdir(), "ladders-site-"));
  context.after(() => rmSync(next, { recursive: true }));
  // Every script of this version has another address.
  await build({ root: path.dirname(DIST), logLevel: "error", build: { outDir: next, assetsDir: "next" } });
  const isNew = (page) => page.evaluate(() => document.querySelector("script[src]").src.includes("/next/"));
  const update = (page) =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });

  await visit(async (page) => {
    await paste(page, "#board-editor", "classic");
    await answers(page, 7);
    await isKept(page);

    site.publish(next);
    site.mishaps.set("index.html", (response) => response.end(readFileSync(path.join(DIST, "index.html"))));
    assert.equal(await update(page), "redundant");
    site.mishaps.clear();
    assert.equal(await update(page), "installed");
    await shows(page, "#new-version", "A new version");

    // The host has none of the old files any more.
    await opensEveryTab(page);
    await paste(page, "#code-editor", "# mine");
    const other = await page.context().newPage();
    await other.goto(site.address);
    assert.ok(!(await isNew(other)));
    await press(page, "Reload to use it");
    await shows(page, "#new-version", "another browser tab");
    await other.close();

    site.cutTheNetwork();
    await Promise.all([page.waitForEvent("load"), press(page, "Reload to use it")]);
    assert.ok(await isNew(page));
    await shows(page, "#code-editor", "# mine");
    await page.click('a[data-tab="solve"]');
    await answers(page, 7);
    assert.equal(await page.locator("#new-version").count(), 0);
  });
});

test("it has what a tablet needs to install it", () =>
  visit(async (page) => {
    const session = await page.context().newCDPSession(page);
    const { url, data, errors } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const { display, start_url: start, icons } = JSON.parse(data);
    assert.equal(display, "standalone");
    assert.equal(new URL(start, url).href, site.address);
    const apple = await page.getAttribute('link[rel="apple-touch-icon"]', "href");
    const sides = await page.evaluate(
      (addresses) =>
        Promise.all(
          addresses.map(async (each) => (await createImageBitmap(await (await fetch(each)).blob())).width),
        ),
      [apple, ...icons.map(({ src }) => new URL(src, url).href)],
    );
    assert.deepEqual(sides, [192, 192, 512]);
  }));

test("opened from a disk it says what to do, and only there", async () => {
  await site.visit("", async (page) => assert.ok(await page.isHidden("#from-disk")));
  const page = await site.browser.newPage();
  await page.goto(pathToFileURL(path.join(DIST, "index.html")).href);
  await shows(page, "#from-disk", "http.server");
});
