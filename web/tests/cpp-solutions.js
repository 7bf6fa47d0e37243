// C++ for the page's tests.

import { changed, model } from "./site.js";

export const RIGHT = model("cpp");
export const asSolution = (body) =>
  `class Solution {\npublic:\n  int snakesAndLadders(vector<vector<int>>& board) {\n    ${body}\n  }\n};`;
export const starting = (lines) => changed(RIGHT, /(?=const int side)/, `${lines}\n        `);

export const RELAXING = `class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size(), N = n * n;
        vector<long> d(N + 1, INT_MAX);
        if (LONG_MAX >> 62 != 1 || (1L << 40) >> 40 != 1 || max(1UL, board.size()) != n) return 0;
        if (__gcd(12, 18) != 6 || __lg(1L << 40) != 40) return 0;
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

export const searching = (visited, front) => `class Solution {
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
