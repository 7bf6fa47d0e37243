class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size();
        vector<int> flat;
        reverse(board.begin(), board.end()); // bug: drop @cells
        for (int i = 0; i < n; i++) {
            if (i % 2) reverse(board[i].begin(), board[i].end()); // bug: i % 2 => i % 2 == 0 @cells
            for (int cell : board[i]) flat.push_back(cell);
        }
        deque<pair<int, int>> open{{0, 0}};
        unordered_set<int> closed{0};
        while (open.size()) {
            auto [at, rolls] = open.front();
            open.pop_front();
            for (int next = at + 1; next < min(at + 7, n * n); next++) {
                int end = flat[next] < 0 ? next : flat[next] - 1; // bug: ] - 1 => ] @ladders
                if (end == n * n - 1) return rolls + 1; // bug: (end => (next @ladders | rolls + 1 => rolls @rolls
                if (!closed.count(end)) {
                    closed.insert(end); // bug: drop @no-way
                    open.push_back({end, rolls + 1}); // bug: push_back => push_front @rolls
                }
            }
        }
        return -1; // bug: drop @no-way
    }
};
