// C++ is slow to start, so one visit tries it all.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { agrees, changed, check, model, openSite, press, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const RIGHT = model("cpp");
const asSolution = (body) =>
  `class Solution {\npublic:\n  int snakesAndLadders(vector<vector<int>>& board) {\n    ${body}\n  }\n};`;
const compilerFiles = () => [...site.served.keys()].filter((name) => name.includes("llvm"));

test("C++", (group) =>
  site.visit("#tab=check", async (page) => {
    await group.test("the compiler is fetched when it is needed, and tells its size", async () => {
      await shows(page, "#language", "C++");
      assert.deepEqual(compilerFiles(), []);
      const held = new Promise((resolve) =>
        site.mishaps.set("resources.tar.gzip", (...both) => resolve(both)),
      );
      const verdict = agrees(page, RIGHT);
      await shows(page, ".activity", /C\+\+ compiler.* \d+ of \d+ MB/);
      const [response, bytes] = await held;
      response.end(bytes);
      site.mishaps.clear();
      assert.match(await verdict, /^Accepted/);
    });

    await group.test("a wrong answer is the command's, and is fixed", async () => {
      await agrees(page, changed(RIGHT, /\b6\b/, "5"));
      await press(page, "Show me an edit that fixes it");
      await shows(page, "#verdict .added", "6");
    });

    await group.test(
      "the time that the browser takes to compile a program is not the solution's",
      async () => {
        await page.route(
          /cpp\.worker/,
          async (route) => {
            const slowly = `for (const name of ["compile", "instantiate"]) {
          const usual = WebAssembly[name];
          WebAssembly[name] = (...all) => new Promise((done) => setTimeout(done, 4000)).then(() => usual(...all));
        }`;
            await route.fulfill({
              contentType: "text/javascript",
              body: slowly + (await (await route.fetch()).text()),
            });
          },
          { times: 1 },
        );
        assert.match(await check(page, asSolution("return 7;")), /^Wrong answer/);
      },
    );

    await group.test("an endless recursion is named, whichever stack it fills", async () => {
      const body =
        "int room[999] = {};\n    room[board.size()] = 1;\n    return snakesAndLadders(board) + room[rand() % 9];";
      assert.match(await agrees(page, asSolution(body)), /recursion never ends/);
    });

    await group.test("a stray index is a crash on its line", async () => {
      assert.match(
        await agrees(page, changed(RIGHT, /side - 1 - row\]/, "side - row]")),
        /index is out of range/,
      );
      await shows(page, ".faulty-line", "side - row");
      const array = asSolution(
        'int seen[2] = {};\n    cout << "looking" << endl;\n    return seen[board.size()];',
      );
      assert.match(await agrees(page, array), /index 2 of 2[^]*looking/);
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
