import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  answers,
  assertAccessible,
  command,
  inSight,
  link,
  openSite,
  paste,
  pasteInto,
  phone,
  press,
  shows,
} from "./site.js";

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
    await shows(page, ".stage", "past the limit");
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
      await page.fill('[name="number"]', "3");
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
    await paste(page, "#board-editor", "4 -> 140");
    await press(page, "Go to Squares");
    await page.keyboard.type("144\n");
    await answers(page, 2);
  }));

const PROGRAM = "ladders = {4: 14, 28: 84}\nsnakes = {97: 7}\nfor square in range(1, 121): draw(square)";

test("a program's board is drawn, and gets no answer until one button takes it", () =>
  site.visit("", async (page) => {
    await paste(page, "#board-editor", PROGRAM);
    await shows(page, "#proposal", /100 squares.*4\s→\s14, 28\s→\s84.*97\s→\s7.*range\(1, 121\)/);
    assert.equal(await page.locator("#proposed-board .square").count(), 100);
    assert.equal(await page.textContent('output[name="moves"]'), "");
    await shows(page, ".faulty-line", "range(1, 121)");
    await assertAccessible(page);
    await press(page, "Go to Squares");
    await page.keyboard.type("120\n");
    await page.waitForSelector('#proposed-board [data-square="120"]');
    await press(page, "Use this board");
    await answers(page, command(["solve", "--format=program", "--squares=120"], PROGRAM).trim());
    await paste(page, "#board-editor", PROGRAM.replace("84", "85"));
    await shows(page, "#proposal", /28\s→\s85/);
    await page.click('nav [data-tab="play"]');
    await press(page, "Go to Solve");
    await page.waitForSelector("#proposed-board .square");
  }));

test("holding Backspace over a marked fault leaves the editor and the answer in step", () =>
  site.visit("", async (page) => {
    const tail = "\n[[-1,-1],\n [-1,77]]";
    await paste(page, "#board-editor", `[[-1,-1],[-1,3]]${tail}`);
    await shows(page, ".fault", "77");
    // No new mark comes while the keys do.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      const held = [];
      Worker.prototype.postMessage = function (message) {
        held.push([this, message]);
      };
      globalThis.release = () => {
        Worker.prototype.postMessage = postMessage;
        for (const [worker, message] of held) worker.postMessage(message);
      };
    });
    await page.$eval(
      "#board-editor .cm-content",
      (content, count) => {
        for (let key = 0; key < count; key++)
          content.dispatchEvent(new KeyboardEvent("keydown", { key: "Backspace", bubbles: true }));
        globalThis.release();
      },
      tail.length,
    );
    await page.waitForSelector(".fault", { state: "detached" });
    assert.equal(await page.innerText("#board-editor .cm-content"), "[[-1,-1],[-1,3]]");
    await page.keyboard.type("[[1,-1],[-1,-1]]");
    await shows(page, "#batch-count", "of 2");
  }));

test("a returning visitor's paste replaces their last board", () =>
  site.visit("", async (page) => {
    await paste(page, "#board-editor", "[[-1,-1],[-1,3]]\n");
    await page.goto("about:blank");
    await page.goto(site.address);
    await answers(page, 1);
    await paste(page, "#board-editor", "[[1,-1],[-1,-1]]\n", false);
    await answers(page, -1);
    assert.equal(await page.locator("#batch-count").count(), 0);
  }));

test("a paste needs no click first, and one into a field is that field's", () =>
  site.visit("", async (page) => {
    await answers(page, 4);
    await page.getByLabel("Your answer").evaluate(pasteInto, "classic");
    assert.match(await page.innerText("#board-editor"), /35/);
    await page.context().grantPermissions(["clipboard-write"]);
    await page.evaluate(() => navigator.clipboard.writeText("classic"));
    await page.keyboard.press("ControlOrMeta+v");
    await answers(page, 7);
  }));

test("the board that is remembered is the last one seen", () =>
  site.visit(link("[[-1,-1],[-1,3]]"), async (page) => {
    const opensOn = async (moves) => {
      const later = await page.context().newPage();
      await later.goto(site.address);
      await answers(later, moves);
      await later.close();
    };
    await answers(page, 1);
    await opensOn(1);
    await page.selectOption("#examples", "Classic board");
    await page.goBack();
    await answers(page, 1);
    await opensOn(1);
    await paste(page, "#board-editor", `# ${"too long for a link ".repeat(2000)}\n[[1,-1],[-1,-1]]`);
    await answers(page, -1);
    await opensOn(-1);
  }));

test("on a phone the answer comes into sight once a size is given", () =>
  site.visit(
    link("4 -> 14\n27 -> 3"),
    async (page) => {
      await press(page, "Go to Squares");
      await page.keyboard.type("30\n");
      await answers(page, 4);
      await inSight(page, 'output[name="moves"]');
    },
    phone(),
  ));

test("a load that fails has a button that tries it again", async () => {
  const cutOff = (response) => response.destroy();
  site.mishaps.set(".wasm", cutOff);
  try {
    await site.visit("", async (page) => {
      await shows(page, "#solve-notices", "could not be loaded");
      site.mishaps.clear();
      await press(page, "Try again");
      await answers(page, 4);
      await page.waitForSelector('[name="format"] option:text("program")', { state: "attached" });
      site.mishaps.set(".js", cutOff);
      await page.click('nav [data-tab="learn"]');
      await shows(page, "main .notice", "could not be loaded");
      site.mishaps.clear();
      await press(page, "Try again");
      await shows(page, "#learn h3", "The rules");
    });
  } finally {
    site.mishaps.clear();
  }
});

test("there is a field for each of the engine's rules", () =>
  site.visit("", async (page) => {
    const names = await page
      .locator("#rules [name]")
      .evaluateAll((fields) => fields.map((field) => field.name));
    const file = '{"squares":9,"rules":{"x":1}}';
    await paste(page, "#board-editor", file);
    await shows(page, "#solve-notices", "The keys here are");
    const listed = /The keys here are ([^.]*)/.exec(await page.innerText("#solve-notices"))[1];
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
    await shows(page, ".activity", "Stop");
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

test("each paste is a step in the history", () =>
  site.visit("", async (page) => {
    await paste(page, "#board-editor", "classic");
    await paste(page, "#board-editor", "def snakesAndLadders(board): pass");
    await shows(page, "#solve-notices", "Paste it under Check");
    await page.goBack();
    await answers(page, 7);
  }));

test("a first paste replaces the example, and a second joins the first", () =>
  site.visit("", async (page) => {
    await answers(page, 4);
    await paste(page, "#board-editor", "[[-1,-1],[-1,3]]\n", false);
    await answers(page, 1);
    await paste(page, "#board-editor", "[[1,-1],[-1,-1]]\n", false);
    await shows(page, "#batch-count", "of 2");
  }));

test("settings stay in view, and go with their board, also on a later visit", () =>
  site.visit("", async (page) => {
    await page.click("#solve-settings summary");
    await page.getByLabel("Die").fill("2");
    await page.keyboard.press("Enter");
    await page.goto("about:blank");
    await page.goto(site.address);
    await shows(page, "#overrides", "die 2");
    await paste(page, "#board-editor", "Input\nboard =\n[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]", false);
    await answers(page, 2);
    assert.equal(await page.locator("#overrides").count(), 0);
  }));

test("no link holds anything of a paste but its board", () =>
  site.visit("", async (page) => {
    await paste(page, "#board-editor", "# secret\ndef secret(board): pass\nboard = [[-1,-1],[-1,3]]");
    await answers(page, 1);
    await press(page, "Share");
    const shared = await page.inputValue("#share-link");
    assert.equal(page.url(), shared);
    assert.doesNotMatch(shared + (await page.innerHTML("nav")), /secret/);
    await page.reload();
    await shows(page, "#board-editor", "secret");
    await site.visit(new URL(shared).hash, (other) => answers(other, 1));
  }));

test("a link's jump, no-jump and bare chain count, and a field that does not is named", () =>
  site.visit("#board=classic&jump=2:80&jump=3:5&no-jump=1&chain&at=5", async (page) => {
    await answers(page, command(["solve", "classic", "--jump=2:80,3:5", "--no-jump=1", "--chain"]).trim());
    await shows(page, "#solve-summary", "jumps chain");
    await shows(page, "#overrides", "jump 2:80,3:5; no-jump 1");
    await shows(page, "#unused-fields", "link's at,");
  }));

test("a tab that is opened in a new window has the same board", () =>
  site.visit(link("squares = 49\nladders = {3: 22}", { die: "4" }), async (page) => {
    const address = await page.locator('[data-tab="design"][href*="board="]').getAttribute("href");
    await site.visit(address, (other) => shows(other, "#design-summary", /49 squares.*die/));
  }));

test("a marked cell far along one line is in sight", () =>
  site.visit("", async (page) => {
    const grid = Array.from({ length: 20 }, () => Array(20).fill(-1));
    grid[10][10] = 999;
    await paste(page, "#board-editor", JSON.stringify(grid));
    await inSight(page, ".fault");
  }));

test("a board's number can be typed while a batch is slow", () =>
  site.visit(link("[[-1,-1],[-1,3]]\n".repeat(30)), async (page) => {
    await shows(page, "#batch-count", "of 30");
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await page.fill('[name="number"]', "2");
    await shows(page, ".activity", "Stop");
    await page.keyboard.type("5");
    assert.equal(await page.inputValue('[name="number"]'), "25");
  }));

test("a large board fits a phone, can be zoomed, and follows the route", () =>
  site.visit(
    link("squares = 400\nladders = {3: 190, 195: 390}"),
    async (page) => {
      await answers(page, 4);
      const overflow = () => page.$eval("#solve-board", (frame) => frame.scrollWidth - frame.clientWidth);
      assert.equal(await overflow(), 0);
      await press(page, "Zoom in");
      await page.waitForSelector(".zoomed");
      assert.ok((await page.locator(".label text").first().boundingBox()).height >= 12);
      await page.getByRole("button", { name: "ladder to 190" }).click();
      await inSight(page, '.lit[data-square="190"]');
      await press(page, "Next");
      await inSight(page, '.lit[data-square="390"]');
      await press(page, "Zoom out");
      await page.waitForSelector(".frame:not(.zoomed)");
    },
    phone(),
  ));

test("the licences of what is served are linked", () =>
  site.visit("", async (page) => {
    await page.getByRole("link", { name: "Licences" }).click();
    await shows(page, "pre", "The licences");
    const text = await page.textContent("pre");
    for (const part of [
      "@codemirror/view",
      "preact",
      "serde",
      "Mozilla Public License",
      "PYTHON SOFTWARE",
      "LLVM Exceptions",
      "HACL* Contributors",
      "hiwire",
      "SQLite 3",
      "liblzma",
      "Pierre Curto",
      "whitequark",
      "nanotar",
      "workbox-precaching",
    ]) {
      assert.ok(text.toUpperCase().includes(part.toUpperCase()), part);
    }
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
    await shows(page, ".stage", "Stopped.");
    await page.selectOption("#examples", "Classic board");
    await answers(page, 7);
  }));
