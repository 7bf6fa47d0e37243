// The page's C++ is another compiler's, for another machine, so its verdicts are held to the command's.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { agrees, changed, check, model, openSite, ROOT } from "./site.js";

const site = await openSite();
after(() => site.close());

const RIGHT = model("cpp");
const FILES = ["solutions", "tests/solutions", "benches/fix/solutions"].flatMap((folder) =>
  readdirSync(path.join(ROOT, folder))
    .filter((name) => name.endsWith(".cpp"))
    .map((name) => `${folder}/${name}`),
);
const starting = (lines) => changed(RIGHT, /(?=const int side)/, `${lines}\n        `);

const RELAXING = `class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size(), N = n * n;
        vector<long> d(N + 1, INT_MAX);
        if (LONG_MAX >> 62 != 1 || (1L << 40) >> 40 != 1 || max(1UL, board.size()) != n) return 0;
        d[1] = 0;
        for (bool is_better = true; exchange(is_better, false);)
            for (int s = 1; s < N; s++)
                for (int t = s + 1; t <= min(s + 6, N); t++) {
                    const int row = (t - 1) / n, along = (t - 1) % n;
                    const int cell = board[n - 1 - row][row % 2 ? n - 1 - along : along];
                    long& best = d[cell == -1 ? t : cell];
                    if (d[s] + 1 < best) best = d[s] + 1, is_better = true;
                }
        return d[N] == INT_MAX ? -1 : d[N];
    }
};`;

const searching = (visited, front) => `class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size();
        ${visited};
        queue<pair<int, int>> q;
        q.push({1, 0});
        while (!q.empty()) {
            ${front} [square, moves] = q.front();
            q.pop();
            if (square == n * n) return moves;
            for (int t = square + 1; t <= min(square + 6, n * n); t++) {
                const int row = (t - 1) / n, along = (t - 1) % n;
                const int cell = board[n - 1 - row][row % 2 ? n - 1 - along : along];
                const int next = cell == -1 ? t : cell;
                if (!visited[next]) q.push({next, moves + 1});
                visited[next] = true;
            }
        }
        return -1;
    }
};`;

test("C++ beside the command", (group) =>
  site.visit("#tab=check", async (page) => {
    for (const file of FILES) {
      await group.test(file, async () => {
        assert.match(await agrees(page, readFileSync(path.join(ROOT, file), "utf8")), /^Accepted/);
      });
    }

    await group.test("`long` has 64 bits, and Accepted says what the page cannot see", async () => {
      assert.match(await agrees(page, RELAXING), /^Accepted[^]*cannot see[^]*size_t/);
    });

    await group.test(
      "`long` and `long long` are two types, and an error quotes what was written",
      async () => {
        const mixed = starting("long one = 1; max(one, 2LL);");
        assert.match(await agrees(page, mixed), /^Compile error[^]*\| +long one = 1;/);
      },
    );

    await group.test("a reference to a popped item goes bad on the command's board", async () => {
      const popped = searching("bool visited[401] = {}", "auto&");
      assert.match(await agrees(page, popped), /^Runtime error[^]*after that was removed/);
    });

    await group.test("a pointer past its block is a crash", async () => {
      const past = searching("bool* visited = new bool[n * n]()", "auto");
      assert.match(await agrees(page, past), /^Runtime error[^]*outside its array/);
    });

    // The command's verdict is luck: it is whatever the stack held.
    await group.test("an array that was never set is not taken for state kept between calls", async () => {
      const shown = await check(page, searching("bool visited[401]", "auto"));
      assert.match(shown, /^Runtime error[^]*never set[^]*line 16:/);
      assert.doesNotMatch(shown, /between calls/);
    });
  }));
