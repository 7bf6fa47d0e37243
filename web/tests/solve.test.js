import assert from "node:assert/strict";
import { after, test } from "node:test";
import { answers, command, link, openSite, paste, press, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

test("it opens on a worked example, and Python is not loaded for that", () =>
  site.visit("", async (page) => {
    await answers(page, 4);
    assert.equal(await page.locator(".square").count(), 36);
    await shows(page, "#proof", "roll 1: 13 → 14, ladder to 35");
    assert.ok(![...site.served.keys()].some((name) => name.includes("pyodide")));
  }));

test("a link opens its text, whether or not it is encoded", () =>
  site.visit("#board=[[-1,-1],[-1,3]]", async (page) => {
    await answers(page, 1);
    await page.goto(`${site.address}#board=${encodeURIComponent("# 100% + more & more\n[[1,-1],[-1,-1]]")}`);
    await answers(page, -1);
    await page.goto(site.address + link("{2: 10}", { squares: "1000000000000000000" }));
    await answers(page, "166666666666666666");
    await shows(page, "#solve-board", "past the limit");
  }));

test("answers and routes are the command's, on seeded boards under house rules", async () => {
  const boards = ["random", "unsolvable", "longest"].flatMap((kind) =>
    command(["generate", "--kind", kind, "--size", "7", "--count", "4", "--seed", "5"]).trim().split("\n"),
  );
  for (const rules of [{}, { die: "2d3", finish: "bounce" }, { enter: "1,6", third: "undo" }]) {
    const flags = Object.entries(rules).map(([name, value]) => `--${name}=${value}`);
    await site.visit(link(boards.join("\n"), rules), async (page) => {
      await shows(page, "#batch-count", `of ${boards.length}`);
      assert.equal(
        await page.inputValue("#batch-answers"),
        command(["solve", ...flags], boards.join("\n")).trim(),
      );
      await page.fill("#batch-index", "3");
      const [moves, ...steps] = command(["solve", "--route", ...flags], boards[2])
        .trim()
        .replaceAll("->", "→")
        .split("\n");
      await shows(page, "#proof", new RegExp(steps.map((step) => step.trim().replace(". ", "")).join("")));
      await answers(page, moves);
    });
  }
});

test("an error marks its place, and its hint is a control", () =>
  site.visit("", async (page) => {
    await paste(page, "#board-editor", "[[-1,-1],\n [-1,77]]");
    await shows(page, "#solve-notices", "Line 2, column 6");
    assert.equal(await page.textContent(".fault"), "77");
    assert.equal(await page.textContent('output[name="moves"]'), "");
    await paste(page, "#board-editor", "[[-1,-1,-1],[-1,-1,-1]]");
    await press(page, "Set Format to grid");
    await answers(page, 1);
    await press(page, "Use the text's own");
    await paste(page, "#board-editor", "4 -> 140");
    await press(page, "Go to Squares");
    await page.keyboard.type("144\n");
    await answers(page, 2);
  }));

test("there is a field for each of the engine's rules", () =>
  site.visit("", async (page) => {
    const names = await page
      .locator("#rules [name]")
      .evaluateAll((fields) => fields.map((field) => field.name));
    const file = '{"squares":9,"rules":{"x":1}}';
    await paste(page, "#board-editor", file);
    await shows(page, "#solve-notices", "The keys here are");
    const listed = /The keys here are (.*)/.exec(await page.innerText("#solve-notices"))[1];
    assert.deepEqual(names.sort(), listed.split(", ").sort());
  }));

test("the search can be stepped through, and the board walked, by keyboard", () =>
  site.visit("", async (page) => {
    await answers(page, 4);
    await page.focus("#step-next");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await shows(page, "#step-caption", "Move 1 first reaches 3-7, 15");
    assert.equal(await page.locator(".square.lit").count(), 6);
    await page.focus('.square[tabindex="0"]');
    await page.keyboard.press("ArrowUp");
    await shows(page, "#readout", "Square 12, board[4][0], distance 2");
  }));

test("a wrong answer is put down to the mistakes that give it", () =>
  site.visit(link("[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]"), async (page) => {
    await page.getByLabel("Your answer").fill("1");
    await shows(page, "#claim", "It could be chained-jumps");
    await page.getByLabel("Your answer").fill("2");
    await shows(page, "#claim", "is right");
  }));

test("an answer can be typed on while the engine is slow", () =>
  site.visit("", async (page) => {
    await answers(page, 4);
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    const field = page.getByLabel("Your answer");
    await field.fill("1");
    await shows(page, "#solve-activity", "Stop");
    await page.keyboard.type("2");
    assert.equal(await field.inputValue(), "12");
  }));

test("back, forward, a reload and a shared link all restore the board and rules", async () => {
  let shared;
  await site.visit("", async (page) => {
    await answers(page, 4);
    await page.selectOption("#examples", "Classic board");
    await answers(page, 7);
    await page.click("#solve-settings summary");
    await page.getByLabel("Die").fill("2");
    await page.keyboard.press("Enter");
    const moves = command(["solve", "classic", "--die=2"]).trim();
    await answers(page, moves);
    await page.reload();
    await answers(page, moves);
    await page.goBack();
    await answers(page, 7);
    await page.goBack();
    await answers(page, 4);
    await page.goForward();
    await page.goForward();
    await press(page, "Share");
    await shows(page, "#share-text", "with its rules");
    shared = { moves, hash: new URL(await page.inputValue("#share-link")).hash };
  });
  await site.visit(shared.hash, (page) => answers(page, shared.moves));
});

test("each paste is a step in the history, and settings that outlive one stay in view", () =>
  site.visit(link("classic", { format: "hackerrank" }), async (page) => {
    await paste(page, "#board-editor", "[[-1,-1],[-1,3]]");
    await shows(page, "#overrides", "format hackerrank");
    await press(page, "Clear the settings");
    await paste(page, "#board-editor", "classic");
    await paste(page, "#board-editor", "def snakesAndLadders(board): pass");
    await shows(page, "#solve-notices", "Paste it under Check");
    await page.goBack();
    await answers(page, 7);
  }));

test("a name stays text", () =>
  site.visit(link('{"name":"<img src=x onerror=alert(1)>","squares":9}'), async (page) => {
    await shows(page, "#solve-summary", "<img src=x onerror=alert(1)>");
    await page.click('a[data-tab="design"]');
    await shows(page, "#design-summary", "<img src=x");
    assert.equal(await page.locator("main img").count(), 0);
  }));

test("a dropped file is read, in UTF-16 too", () =>
  site.visit("", async (page) => {
    await answers(page, 4);
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "board.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [...Buffer.from("\ufeff-1,-1\r\n-1,3\r\n", "utf16le")],
    );
    await answers(page, 1);
  }));

test("a huge paste is answered, survives a reload, and is too long to share", () =>
  site.visit("", async (page) => {
    const grid = command(["generate", "--size", "500", "--seed", "1"]);
    const moves = command(["solve"], grid).trim();
    await paste(page, "#board-editor", grid);
    await shows(page, "#attachment", "too long to edit");
    await answers(page, moves);
    await page.reload();
    await answers(page, moves);
    await press(page, "Share");
    await shows(page, "#share-text", "past a link's limit");
  }));

test("long work can be stopped, and the next board is answered", () =>
  site.visit(link("{2: 9}", { squares: "100000000", die: "1,2,999" }), async (page) => {
    await press(page, "Stop");
    await shows(page, "#solve-board", "Stopped.");
    await page.selectOption("#examples", "Classic board");
    await answers(page, 7);
  }));
