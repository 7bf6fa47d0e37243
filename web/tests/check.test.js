import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import {
  BLOCKED,
  changed,
  check,
  command,
  fixed,
  inSight,
  link,
  listen,
  model,
  openSite,
  paste,
  phone,
  press,
  ROOT,
  shows,
} from "./site.js";

const site = await openSite();
after(() => site.close());
const onCheck = site.sharedVisit("#tab=check");

const solution = (name) => readFileSync(path.join(ROOT, "tests", "solutions", name), "utf8");
const RIGHT = {
  python: model("py"),
  javascript: model("js"),
  typescript: model("ts"),
};

for (const [language, right] of Object.entries(RIGHT)) {
  test(`the verdicts on ${language} are the command's`, () =>
    onCheck(async (page) => {
      const fiveFaces = changed(right, /\b6\b/, "5");
      const noAnswer = changed(
        right,
        /return -1/,
        language === "python" ? "return None" : "return undefined",
      );
      const crash = changed(right, /return -1/, "return nowhere");
      for (const code of [
        right,
        fiveFaces,
        noAnswer,
        crash,
        ...(language === "python" ? [solution("wrong.py"), solution("recursive.py")] : []),
      ]) {
        const printed = command(["check", "-", "--language", language], code);
        const [headline] = printed.split(/\n(?:\n| |Your code|See part)/);
        const shown = await check(page, code);
        assert.ok(
          shown.startsWith(headline.replaceAll("\n", " ").replaceAll("`", "")),
          `${shown}\n${headline}`,
        );
        for (const part of [/^\[\[.*\]\]$/m, /behaves like [a-z-]+/])
          assert.equal(part.exec(shown)?.[0], part.exec(printed.replaceAll("`", ""))?.[0], shown);
      }
    }));

  test(`an edit that fixes ${language} is shown on request, and can be made`, () =>
    onCheck(async (page) => {
      assert.doesNotMatch(await check(page, changed(right, /\b6\b/, "5")), /with this change/i);
      assert.match(await fixed(page), /\+ 6\b/);
      await press(page, "Make this change");
      await shows(page, "#verdict", "Accepted");
    }));
}

test("a verdict and its edit are marked as outdated once the code changes", () =>
  site.visit("#tab=check", async (page) => {
    const wrong = changed(RIGHT.javascript, /\b6\b/, "5");
    await check(page, wrong);
    await press(page, "Show me an edit that fixes it");
    await shows(page, "button", "Make this change");
    await press(page, "Use a sample");
    await shows(page, "#outdated", "has changed");
    assert.equal(await page.getByRole("button", { name: "Make this change" }).count(), 0);
    await press(page, "Bring my code back");
    await shows(page, "button", "Make this change");
    assert.ok(await page.isHidden("#outdated"));
  }));

test("an index that is out of range is named", () =>
  onCheck(async (page) => {
    const code = "def snakesAndLadders(board):\n    return board[len(board)][0]";
    assert.match(await check(page, code), /index 2 of 2/);
  }));

test("an endless loop that floods the output is a time limit, and the next run works", () =>
  onCheck(async (page) => {
    const floods = [
      'def snakesAndLadders(board):\n    while True:\n        print("<b>again</b>")',
      'var snakesAndLadders = function (board) { for (;;) console.log("<b>again</b>"); };',
    ];
    for (const flood of floods) {
      assert.match(await check(page, flood), /^Time limit on a 2x2 board[^]*<b>again<\/b>/);
      assert.equal(await page.locator("#verdict pre b").count(), 0);
    }
    assert.match(await check(page, RIGHT.python), /^Accepted/);
  }));

test("a check can be stopped, and the next one works", () =>
  onCheck(async (page) => {
    await paste(page, "#code-editor", "var snakesAndLadders = function (board) { for (;;); };");
    await press(page, "Check my code");
    await page.waitForSelector('iframe[sandbox="allow-scripts"]', { state: "attached" });
    await press(page, "Stop");
    await shows(page, "#verdict", "Stopped");
    await page.waitForSelector("iframe", { state: "detached" });
    assert.match(await check(page, RIGHT.javascript), /^Accepted/);
  }));

test("code that cannot be called gets a reason, and no board", () =>
  onCheck(async (page) => {
    for (const [code, reason] of [
      ["var snakesAndLadders = function (board) {\n  return 1 +;\n};", /Compile error[^]*your code:2/],
      [
        "function snakesAndLadders(board: number[][]): number {\n  return 1 +;\n}",
        /Compile error[^]*your code:2[^]*return 1 \+;/,
      ],
      [
        "class Solution:\n    def snakesAndLadders(self, board):\n        return (",
        /Compile error[^]*line 3/,
      ],
      ["class Solution:\n    def solve(self, board):\n        return None", /no function snakesAndLadders/],
      ["var snakesAndLadders = function (board) { return _.size(board); };", /lodash/],
      [model("java"), /ladders check solution\.java[^]*built from the same source/],
      ["", /Paste/],
    ]) {
      if (!code) await page.locator("#code-editor .cm-content").clear();
      assert.match(await check(page, code), reason);
      assert.equal(await page.locator("#verdict .board").count(), 0);
    }
  }));

test("a file's own tests and the judge's libraries work as they do for the command", () =>
  onCheck(async (page) => {
    const hangs =
      "\nconsole.log(snakesAndLadders([[-1,-1],[-1,-1]]));\nwhile (snakesAndLadders([[-1,-1],[-1,-1]]));";
    assert.match(await check(page, RIGHT.javascript + hangs), /^Accepted/);
    for (const enclosed of [
      `await null;\n${RIGHT.javascript}`,
      `(function () {\n${RIGHT.javascript}})();`,
      `namespace Page {\n${RIGHT.typescript}}`,
    ]) {
      assert.match(await check(page, enclosed), /^Accepted/);
    }
    const python2 = RIGHT.python
      .replace("Solution:", "Solution(object):")
      .replace(": List[List[int]]) -> int", ")")
      .replace("range(", "xrange(")
      .replace("+ 6", "+ 13 / 2");
    assert.match(await check(page, python2), /Language: Python 2/);
    await page.selectOption("#language", "python2");
    assert.match(await check(page, python2), /^Accepted/);
  }));

test("only the judge's failing case is called the visitor's board, and it may be a whole panel", () =>
  site.visit(link("[[-1,-1],[-1,3]]", { tab: "check" }), async (page) => {
    assert.doesNotMatch(await check(page, RIGHT.javascript), /Your board/);
    const panel =
      "Wrong Answer\n\nInput\nboard =\n[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\nOutput\n3\nExpected\n2";
    await page.fill("#failing-case", panel);
    await shows(page, "#outdated", "has changed");
    assert.match(await check(page, RIGHT.javascript), /Your board passed: expected 2, got 2/);
    await page.fill("#failing-case", "[[-1,-1],\n[-1,77]]");
    assert.match(await check(page, RIGHT.javascript), /^In the failing case, line 2/);
  }));

test("plain JavaScript is detected", () =>
  onCheck(async (page) => {
    assert.match(await check(page, "function snakesAndLadders(grid) { return 1; }"), /^Wrong answer/);
    const arrow = "const snakesAndLadders = (grid) => {\n  // One, unless it is far\n  return 1;\n};";
    assert.match(await check(page, arrow), /^Wrong answer/);
  }));

test("a syntax error's line is marked, also inside a typed arrow function", () =>
  onCheck(async (page) => {
    const code =
      "const snakesAndLadders = (board: number[][]): number => {\n  const n = 1;\n  return n +;\n};";
    assert.match(await check(page, code), /your code:3/);
    await shows(page, ".faulty-line", "return n +;");
    await check(page, "def snakesAndLadders(board):\n    n = = 1\n    return n");
    await shows(page, ".faulty-line", "n = = 1");
  }));

test("a brace too few or too many in JavaScript is named, and an earlier error is not hidden", () =>
  onCheck(async (page) => {
    for (const [body, words] of [
      ["  return 1;\n", /your code:2: a \{ is never closed/],
      ["  for (;;) {\n    return 1;\n};", /your code:2: a \{ is never closed/],
      ["  return 1; }\n};", /your code:4: a \} closes nothing/],
      ["  return 1 +;\n  return 2;\n", /your code:3[^]*SyntaxError/],
    ]) {
      const code = `// Mine\nvar snakesAndLadders = function (board) {\n${body}`;
      assert.match(await check(page, code), words);
      assert.match(command(["check", "-", "--language", "js"], code).replace("<stdin>", "your code"), words);
    }
  }));

test("a language that was chosen goes with its code, and stays in its browser tab", () =>
  site.visit("#tab=check", async (page) => {
    await paste(page, "#code-editor", RIGHT.python);
    await page.selectOption("#language", "python2");
    await paste(page, "#code-editor", "\n", false);
    await page.reload();
    await shows(page, "#language", "Python (detected)");
    assert.equal(await page.inputValue("#language"), "python2");

    const other = await page.context().newPage();
    await other.goto(`${site.address}#tab=check`);
    await shows(other, "#language", "Python (detected)");
    assert.equal(await other.inputValue("#language"), "");

    assert.match(await check(page, RIGHT.javascript), /^Accepted/);
  }));

test("to press Check twice while TypeScript loads is to check once", () =>
  site.visit("#tab=check", async (page) => {
    await paste(page, "#code-editor", RIGHT.typescript);
    await shows(page, "#language", "TypeScript (detected)");
    const held = new Promise((resolve) => page.route(/assets\/.*\.js$/, resolve, { times: 1 }));
    await press(page, "Check my code");
    const route = await held;
    await press(page, "Check my code");
    await route.continue();
    await page.waitForSelector("#verdict > *");
    assert.match(await page.innerText("#verdict"), /^Accepted/);
  }));

test("Python recurses deeply through @cache, and the browser's own limit is no verdict", () =>
  onCheck(async (page) => {
    const right = (helper) =>
      `${RIGHT.python}\n${helper}\n`.replace(/(def snakesAndLadders.*\n)/, "$1        down(2000)\n");
    const cached = "@cache\ndef down(n):\n    return n and down(n - 1)";
    assert.match(await check(page, right(cached)), /^Accepted/);
    const throughC = "def snakesAndLadders(board):\n    return min(snakesAndLadders(board) for _ in [1])";
    assert.match(
      await check(page, throughC),
      /^There is no verdict, since your code went hundreds of calls deep/,
    );
    const endless = "def snakesAndLadders(board):\n    return snakesAndLadders(board)";
    assert.match(await check(page, endless), /^Runtime error.*never ends/);
  }));

test("a download that is cut says so, and the next try works", () =>
  site.visit("#tab=check", async (page) => {
    site.mishaps.set("pyodide.asm.wasm.gzip", (response, bytes) => {
      site.mishaps.clear();
      response
        .writeHead(200, { "content-length": bytes.length })
        .write(bytes.subarray(0, 99_999), () => response.destroy());
    });
    assert.match(await check(page, RIGHT.python), /^Python could not be fetched/);
    assert.equal(await page.locator("progress").count(), 0);
    assert.match(await check(page, RIGHT.python), /^Accepted/);
  }));

// The JavaScript stops short of a whole heap, since Playwright takes the crash of a frame for that of the page.
for (const [language, hog] of Object.entries({
  python: "def snakesAndLadders(board):\n    kept = []\n    while True:\n        kept.append([0] * 10**6)",
  javascript:
    "var snakesAndLadders = function (board) { const kept = []; for (;;) if (kept.length < 300) kept.push(new Array(1e6).fill(0.5)); };",
})) {
  test(`${language} that fills memory gets a verdict each time`, () =>
    onCheck(async (page) => {
      for (let count = 0; count < 3; count++) assert.match(await check(page, hog), /^(Memory|Time) limit/);
    }));
}

test("on a phone, progress, Stop, the verdict and the edit are on the screen", () =>
  site.visit(
    "#tab=check",
    async (page) => {
      await paste(page, "#code-editor", "var snakesAndLadders = function (board) { for (;;); };");
      await press(page, "Check my code");
      await inSight(page, ".activity button");
      await check(page, changed(RIGHT.javascript, /\b6\b/, "5"));
      await inSight(page, "#verdict .notice");
      await press(page, "Show me an edit that fixes it");
      await inSight(page, "#verdict .added");
    },
    phone(320),
  ));

test("code survives a reload, does not run by itself, and never enters the address", () =>
  site.visit("#tab=check", async (page) => {
    await paste(page, "#code-editor", RIGHT.javascript);
    await page.click('a[data-tab="solve"]');
    await page.click('a[data-tab="check"]');
    await page.reload();
    await shows(page, "#code-editor", "snakesAndLadders");
    await shows(page, ".empty", "Your code is tried on");
    assert.doesNotMatch(page.url(), /snakesAndLadders/);
  }));

test("the visitor's code cannot reach another origin", async (context) => {
  let requests = 0;
  const { server, origin } = await listen((_, response) => response.end(String((requests += 1))));
  context.after(() => server.close());
  await site.visit("#tab=check", async (page) => {
    const request = `importScripts("${origin}/${BLOCKED}");`;
    assert.match(
      await check(page, `var snakesAndLadders = function (board) { ${request} };`),
      /^Runtime error/,
    );
  });
  assert.equal(requests, 0);
});
