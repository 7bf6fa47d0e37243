class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), steps = 0; // bug: steps = 0 => steps = 1 @rolls
        vector<vector<bool>> seen(n, vector<bool>(n, false));
        queue<int> q;
        q.push(1);
        while (!q.empty()) {
            int width = q.size();
            while (width--) {
                int x = q.front();
                q.pop();
                if (x == n * n) return steps;
                for (int k = 1; k <= 6; k++) { // bug: k <= 6 => k <= n @rolls
                    if (x + k > n * n) break; // bug: drop @rolls | > => >= @rolls
                    pair<int, int> at = coordinates(x + k, n);
                    int r = at.first, c = at.second;
                    if (seen[r][c]) continue; // bug: continue => break @rolls
                    seen[r][c] = true;
                    if (board[r][c] == -1)
                        q.push(x + k);
                    else
                        q.push(board[r][c]);
                }
            }
            steps++;
        }
        return -1; // bug: -1 => steps @no-way
    }

private:
    pair<int, int> coordinates(int s, int n) {
        int top = (s - 1) / n;
        int row = n - 1 - top, col = (s - 1) % n;
        if (top % 2 == 1) col = n - 1 - col; // bug: top => row @cells | drop @cells
        return {row, col};
    }
};
