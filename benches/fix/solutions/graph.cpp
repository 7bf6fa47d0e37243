struct Node {
    int square, depth;
};

class Solution {
public:
    map<int, int> readJumps(vector<vector<int>>& board) {
        map<int, int> jumps;
        int n = board.size(), label = 1;
        bool flip = false; // bug: false => true @cells
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++) {
                int value = flip ? board[i][n - j - 1] : board[i][j]; // bug: board[i][j] => board[j][i] @cells
                if (value != -1) jumps[label] = value; // bug: != -1 => > label @snakes
                label++;
            }
            flip = !flip; // bug: drop @cells
        }
        return jumps;
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        int goal = board.size() * board.size();
        map<int, int> jumps = readJumps(board);
        vector<int> vis(goal + 1, 0);
        queue<Node> q;
        q.push({1, 0});
        while (!q.empty()) {
            Node node = q.front();
            q.pop(); // bug: drop @rolls
            if (node.square == goal) return node.depth;
            for (int i = 1; i <= 6; i++) {
                int raw = node.square + i;
                if (raw > goal) continue;
                int dest = jumps.count(raw) ? jumps[raw] : raw;
                if (vis[dest] == 0) { // bug: dest => raw @ladders
                    vis[dest] = 1; // bug: vis[dest] => vis[node.square] @large
                    q.push({dest, node.depth + 1});
                }
            }
        }
        return -1;
    }
};
