// The page's C++ is another compiler's, for another machine, so its verdicts are held to the command's.
// It is slow to start, so one visit tries it all.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { asSolution, RELAXING, RIGHT, searching, starting } from "./cpp-solutions.js";
import { agrees, changed, check, fixed, isKept, openSite, ROOT, shows } from "./site.js";

const site = await openSite();
after(() => site.close());
const visit = site.sharedVisit("#tab=check", { serviceWorkers: "allow" });
const onCheck = (name, use) => test(`C++: ${name}`, () => visit(use));

onCheck("the compiler is fetched when it is needed, and tells its size", async (page) => {
  await shows(page, "#language", "C++");
  assert.doesNotMatch([...site.served.keys()].join(), /llvm/);
  const held = new Promise((resolve) => site.mishaps.set("resources.tar.gzip", (...both) => resolve(both)));
  const verdict = agrees(page, RIGHT);
  await shows(page, ".activity", /C\+\+ compiler.* \d+ of \d+ MB/);
  const [response, bytes] = await held;
  response.end(bytes);
  site.mishaps.clear();
  assert.match(await verdict, /^Accepted/);
});

for (const folder of ["solutions", "tests/solutions", "benches/fix/solutions"]) {
  for (const name of readdirSync(path.join(ROOT, folder)).filter((name) => name.endsWith(".cpp"))) {
    const code = readFileSync(path.join(ROOT, folder, name), "utf8");
    if (code === RIGHT) continue;
    onCheck(`${folder}/${name}`, async (page) => assert.match(await agrees(page, code), /^Accepted/));
  }
}

onCheck("a wrong answer is the command's, and is fixed", async (page) => {
  await agrees(page, changed(RIGHT, /\b6\b/, "5"));
  assert.match(await fixed(page), /\+ 6\b/);
});

onCheck("a run is the command's, and its recorded copy is compiled once", async (page) => {
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    globalThis.builds = [];
    MessagePort.prototype.postMessage = function (...all) {
      if (all[0]?.request?.compile) globalThis.builds.push(all[0].request.compile.is_widened);
      postMessage.apply(this, all);
    };
  });
  const noSnakes = changed(starting("long one = 1; long long two = 2;"), /cell == -1/, "cell < landed");
  await agrees(page, noSnakes);
  await shows(page, "#run-sentence", "must jump");
  assert.deepEqual(await page.evaluate(() => globalThis.builds), [true, false, true]);
});

onCheck("`long` has 64 bits, `__gcd` is there, and Accepted says what the page cannot see", async (page) => {
  assert.match(await agrees(page, RELAXING), /^Accepted[^]*cannot see[^]*size_t/);
});

onCheck("`long` and `long long` are two types, and an error quotes what was written", async (page) => {
  const mixed = starting("long one = 1; max(one, 2LL);");
  assert.match(await agrees(page, mixed), /^Compile error[^]*\| +long one = 1;/);
});

onCheck("a reference to a popped item goes bad on the command's board", async (page) => {
  const popped = searching("bool visited[401] = {}", "auto&");
  assert.match(await agrees(page, popped), /^Runtime error[^]*after that was removed/);
});

onCheck("a pointer past its block is a crash", async (page) => {
  const past = searching("bool* visited = new bool[n * n]()", "auto");
  assert.match(await agrees(page, past), /^Runtime error[^]*outside its array/);
});

// The command's verdict is luck: it is whatever the stack held.
onCheck("an array that was never set is not taken for state kept between calls", async (page) => {
  const shown = await check(page, searching("bool visited[401]", "auto"));
  assert.match(shown, /^Runtime error[^]*never set[^]*line 16:/);
  assert.doesNotMatch(shown, /between calls/);
});

onCheck("the time that the browser takes to compile a program is not the solution's", async (page) => {
  await page.evaluate(() => {
    const slowly = `for (const name of ["compile", "instantiate"]) {
      const usual = WebAssembly[name];
      WebAssembly[name] = (...all) => new Promise((done) => setTimeout(done, 4000)).then(() => usual(...all));
    }`;
    // A worker is started from a blob that names its script.
    globalThis.Blob = new Proxy(Blob, {
      construct(Usual, [parts, options]) {
        if (!String(parts).includes("cpp.worker")) return new Usual(parts, options);
        Object.assign(globalThis, { Blob: Usual, wasSlowed: true });
        return new Usual([slowly, ...parts], options);
      },
    });
  });
  assert.match(await check(page, asSolution("return 7;")), /^Wrong answer/);
  assert.ok(await page.evaluate(() => globalThis.wasSlowed));
});

onCheck("an endless recursion is named, whichever stack it fills", async (page) => {
  const body =
    "int room[999] = {};\n    room[board.size()] = 1;\n    return snakesAndLadders(board) + room[rand() % 9];";
  assert.match(await agrees(page, asSolution(body)), /recursion never ends/);
});

onCheck("a stray index is a crash on its line", async (page) => {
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

onCheck("an endless loop is given its line", async (page) => {
  const endless = asSolution("for (volatile int i = 0;; i = 0) {}");
  assert.match(await check(page, endless), /^Time limit[^]*line 4:/);
});

onCheck("the library's last words are understood", async (page) => {
  assert.match(await check(page, asSolution("return board.at(9).at(0);")), /index is out of range/);
});

onCheck("what the judge has and this compiler lacks gets no verdict", async (page) => {
  for (const code of [
    asSolution("throw 1;"),
    asSolution("return bitset<9>(2)._Find_first();"),
    `#include <ext/pb_ds/assoc_container.hpp>\n${asSolution("__gnu_pbds::gp_hash_table<int, int> seen; return 1;")}`,
  ]) {
    assert.match(await check(page, code), /^There is no verdict/);
  }
});

onCheck("a compile error's line is marked", async (page) => {
  assert.match(await check(page, asSolution("return nowhere;")), /^Compile error[^]*your code:4/);
  await shows(page, ".faulty-line", "nowhere");
});

/** In the page. It marks the precompiled headers, and makes the sanitizer that of another version. */
async function meddle() {
  const folder = (await caches.keys()).find((name) => name.includes("clang"));
  const cache = await caches.open(folder);
  const headers = await cache.match(`${folder}gnu++2b.pch`);
  const marked = new Response(await headers.blob(), { headers: headers.headers, statusText: "marked" });
  await cache.put(`${folder}gnu++2b.pch`, marked);
  await cache.put(`${folder}sanitizer.o`, new Response("stale", { headers: { "made-from": "other" } }));
  return `${folder}gnu++2b.pch`;
}

onCheck("a later visit needs no network, and builds again only what is stale", async (page) => {
  await isKept(page);
  const headers = await page.evaluate(meddle);
  site.cutTheNetwork();
  await page.reload();
  assert.match(await check(page, RIGHT), /^Accepted/);
  assert.equal(await page.evaluate(async (name) => (await caches.match(name)).statusText, headers), "marked");
});
