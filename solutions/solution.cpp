class Solution {
    // 1. Find the cell that holds a square.
    static int cell(const vector<vector<int>>& board, int square) {
        int n = board.size();
        int up = (square - 1) / n, along = (square - 1) % n;
        int column = up % 2 == 0 ? along : n - 1 - along;
        return board[n - 1 - up][column];
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int last = board.size() * board.size();
        // 2. Start on square 1, with no moves made.
        queue<pair<int, int>> waiting;
        waiting.push({1, 0});
        vector<bool> visited(last + 1, false);
        visited[1] = true;
        while (!waiting.empty()) {
            // 3. Take the square that has waited longest.
            auto [square, moves] = waiting.front();
            waiting.pop();
            // 4. If it is the last square, its count is the answer.
            if (square == last) return moves;
            // 5. Try each roll that stays on the board.
            for (int landed = square + 1; landed <= min(square + 6, last); landed++) {
                // 6. Take the ladder or the snake, if there is one.
                int jump = cell(board, landed);
                int end = jump == -1 ? landed : jump;
                // 7. Queue the square where the move ends, unless it has been visited.
                if (!visited[end]) {
                    visited[end] = true;
                    waiting.push({end, moves + 1});
                }
            }
        }
        // 8. The queue is empty, so there is no way.
        return -1;
    }
};
