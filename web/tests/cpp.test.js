// C++ is slow to start, so one visit tries it all.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { changed, check, command, model, openSite, press, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const RIGHT = model("cpp");
const asSolution = (body) =>
  `class Solution {\npublic:\n  int snakesAndLadders(vector<vector<int>>& board) {\n    ${body}\n  }\n};`;
const compilerFiles = () => [...site.served.keys()].filter((name) => name.includes("llvm"));

test("C++", (group) =>
  site.visit("#tab=check", async (page) => {
    async function agrees(code) {
      const report = JSON.parse(command(["check", "-", "--language", "cpp", "--json"], code));
      const shown = await check(page, code);
      assert.ok(shown.toLowerCase().startsWith(report.verdict.replace("_", " ")), shown);
      assert.ok(report.board === null || shown.includes(JSON.stringify(report.board)), shown);
      assert.ok(report.mistake === null || shown.includes(report.mistake), shown);
      assert.ok(!report.line || shown.includes(`line ${report.line}:`), shown);
      return shown;
    }

    await group.test("the compiler is fetched when it is needed, and tells its size", async () => {
      await shows(page, "#language", "C++");
      assert.deepEqual(compilerFiles(), []);
      const held = new Promise((resolve) =>
        site.mishaps.set("resources.tar.gzip", (...both) => resolve(both)),
      );
      const verdict = agrees(RIGHT);
      await shows(page, ".activity", /C\+\+ compiler.* \d+ of \d+ MB/);
      const [response, bytes] = await held;
      response.end(bytes);
      site.mishaps.clear();
      assert.match(await verdict, /^Accepted/);
    });

    await group.test("a wrong answer is the command's, and is fixed", async () => {
      await agrees(changed(RIGHT, /\b6\b/, "5"));
      await press(page, "Show me an edit that fixes it");
      await shows(page, "#verdict .added", "6");
    });

    await group.test("a stray index is a crash on its line", async () => {
      assert.match(await agrees(changed(RIGHT, /side - 1 - row\]/, "side - row]")), /index is out of range/);
      await shows(page, ".faulty-line", "side - row");
      const array = asSolution(
        'int seen[2] = {};\n    cout << "looking" << endl;\n    return seen[board.size()];',
      );
      assert.match(await agrees(array), /index 2 of 2[^]*looking/);
    });

    await group.test("an endless loop is given its line", async () => {
      const endless = asSolution("for (volatile int i = 0;; i = 0) {}");
      assert.match(await check(page, endless), /^Time limit[^]*line 4:/);
    });

    await group.test("the library's last words are understood", async () => {
      assert.match(await check(page, asSolution("return board.at(9).at(0);")), /index is out of range/);
    });

    await group.test("exceptions, which the compiler lacks, get no verdict", async () => {
      assert.match(await check(page, asSolution("throw 1;")), /^There is no verdict/);
    });

    await group.test("a compile error's line is marked, by a compiler that was kept", async () => {
      site.served.clear();
      await page.reload();
      assert.match(await check(page, asSolution("return nowhere;")), /^Compile error[^]*your code:4/);
      await shows(page, ".faulty-line", "nowhere");
      assert.deepEqual(compilerFiles(), []);
    });
  }));
