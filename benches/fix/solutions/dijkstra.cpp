class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), last = n * n;
        auto cell = [&](int square) {
            int r = (square - 1) / n, c = (square - 1) % n; // bug: (square - 1) / => square / @rolls
            return board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c]; // bug: [n - 1 - r] => [r] @cells
        };
        vector<int> best(last + 1, INT_MAX); // bug: last + 1 => last @rolls
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        best[1] = 0;
        heap.emplace(0, 1); // bug: 0, 1 => 1, 1 @rolls
        while (!heap.empty()) {
            auto [cost, square] = heap.top();
            heap.pop();
            for (int die = 1; die <= 6 && square + die <= last; die++) { // bug: die = 1 => die = 2 @rolls
                int target = square + die;
                if (cell(target) != -1) target = cell(target); // bug: if => while @meeting-jumps
                if (cost + 1 < best[target]) {
                    best[target] = cost + 1;
                    heap.emplace(cost + 1, target);
                }
            }
        }
        return best[last] == INT_MAX ? -1 : best[last]; // bug: best[last] == INT_MAX ? -1 : best => best @no-way
    }
};
