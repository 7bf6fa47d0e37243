// No check can see or change another.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, model, openSite } from "./site.js";

const site = await openSite();
after(() => site.close());
const onCheck = site.sharedVisit("#tab=check");

test("what one Python check changes, the next does not meet", () =>
  onCheck(async (page) => {
    const meddler = `
import builtins, collections, js, os, sys
def snakesAndLadders(board):
    sys.setrecursionlimit(90)
    collections.deque = builtins.left = js.left = None
    os.environ["LEFT"] = "1"
    open("left.py", "w").close()
    return 77`;
    const witness = `
import builtins, js, os, sys
assert sys.getrecursionlimit() > 1000
assert not hasattr(builtins, "left") and not hasattr(js, "left")
assert "LEFT" not in os.environ and not os.path.exists("left.py")
${model("py")}`;
    assert.match(await check(page, meddler), /^Wrong answer[^]*77/);
    assert.match(await check(page, witness), /^Accepted/);
  }));

test("what one JavaScript check changes, the next does not meet", () =>
  onCheck(async (page) => {
    const meddler =
      "var snakesAndLadders = function (board) { Math.floor = () => 0; self.left = 77; return left; };";
    assert.match(await check(page, meddler), /^Wrong answer[^]*77/);
    assert.match(await check(page, `if (self.left) throw 1;\n${model("js")}`), /^Accepted/);
  }));

test("a solution has no way to the site's storage, to another worker, or to the network", () =>
  onCheck(async (page) => {
    const names =
      '["caches", "indexedDB", "navigator", "BroadcastChannel", "Worker", "fetch", "XMLHttpRequest", "setTimeout"]';
    const python = `import js\ndef snakesAndLadders(board):\n    return [name for name in ${names} if hasattr(js, name)]`;
    assert.match(await check(page, python), /\['setTimeout'\]/);
    const javascript = `var snakesAndLadders = function (board) { return ${names}.filter((name) => name in self); };`;
    assert.match(await check(page, javascript), /\["setTimeout"\]/);
  }));
