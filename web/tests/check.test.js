import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { BLOCKED, command, link, listen, openSite, paste, press, ROOT, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const solution = (name) => readFileSync(path.join(ROOT, "tests", "solutions", name), "utf8");
const model = (extension) => readFileSync(path.join(ROOT, "solutions", `solution.${extension}`), "utf8");
const RIGHT = {
  python: model("py"),
  javascript: model("js"),
  typescript: model("ts"),
};

function changed(code, from, to) {
  assert.match(code, from);
  return code.replace(from, to);
}

async function check(page, code) {
  await paste(page, "#code-editor", code);
  await press(page, "Check my code");
  await page.waitForSelector("#verdict > *");
  return page.innerText("#verdict");
}

for (const [language, right] of Object.entries(RIGHT)) {
  test(`the verdicts on ${language} are the command's`, () =>
    site.visit("#tab=check", async (page) => {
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
        const [headline] = command(["check", "-", "--language", language], code).split(/\n(?:\n| )/);
        const report = JSON.parse(command(["check", "-", "--language", language, "--json"], code));
        const shown = await check(page, code);
        assert.ok(
          shown.startsWith(headline.replaceAll("\n", " ").replaceAll("`", "")),
          `${shown}\n${headline}`,
        );
        assert.ok(report.board === null || shown.includes(JSON.stringify(report.board)), shown);
        assert.ok(report.mistake === null || shown.includes(report.mistake), shown);
      }
    }));

  test(`an edit that fixes ${language} is shown on request, and can be made`, () =>
    site.visit("#tab=check", async (page) => {
      assert.doesNotMatch(await check(page, changed(right, /\b6\b/, "5")), /with this change/i);
      await press(page, "Show me an edit that fixes it");
      await shows(page, "#verdict .added", "6");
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
  site.visit("#tab=check", async (page) => {
    const code = "def snakesAndLadders(board):\n    return board[len(board)][0]";
    assert.match(await check(page, code), /index 2 of 2/);
  }));

test("an endless loop that floods the output is a time limit, and the next run works", () =>
  site.visit("#tab=check", async (page) => {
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
  site.visit("#tab=check", async (page) => {
    await paste(page, "#code-editor", "var snakesAndLadders = function (board) { for (;;); };");
    await press(page, "Check my code");
    await press(page, "Stop");
    await shows(page, "#verdict", "Stopped");
    assert.match(await check(page, RIGHT.javascript), /^Accepted/);
  }));

test("code that cannot be called gets a reason, and no board", () =>
  site.visit("#tab=check", async (page) => {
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
      [model("cpp"), /ladders check solution\.cpp/],
      ["", /Paste/],
    ]) {
      if (!code) await page.locator("#code-editor .cm-content").clear();
      assert.match(await check(page, code), reason);
      assert.equal(await page.locator("#verdict .board").count(), 0);
    }
  }));

test("a file's own tests and the judge's libraries work as they do for the command", () =>
  site.visit("#tab=check", async (page) => {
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

test("the board under Solve is tried first, if that is asked for", () =>
  site.visit(link("[[-1,-1],[-1,3]]", { tab: "check" }), async (page) => {
    await page.getByLabel("Try the board under Solve first").check();
    assert.match(await check(page, RIGHT.javascript), /1 given/);
  }));

test("code survives a reload, does not run by itself, and never enters the address", () =>
  site.visit("#tab=check", async (page) => {
    await paste(page, "#code-editor", RIGHT.javascript);
    await page.click('a[data-tab="solve"]');
    await page.click('a[data-tab="check"]');
    await page.reload();
    await shows(page, "#code-editor", "snakesAndLadders");
    await shows(page, "#verdict", "Your code is tried on");
    assert.doesNotMatch(page.url(), /snakesAndLadders/);
  }));

test("the visitor's code cannot reach another origin", async (context) => {
  let requests = 0;
  const { server, origin } = await listen((_, response) => response.end(String((requests += 1))));
  context.after(() => server.close());
  await site.visit("#tab=check", async (page) => {
    const request = `const request = new XMLHttpRequest(); request.open("GET", "${origin}/${BLOCKED}", false); request.send();`;
    assert.match(
      await check(page, `var snakesAndLadders = function (board) { ${request} };`),
      /^Runtime error/,
    );
  });
  assert.equal(requests, 0);
});
