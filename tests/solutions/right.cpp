class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int side = board.size(), last = side * side;
        vector<int> moves(last + 1, -1);
        queue<int> waiting;
        waiting.push(1);
        moves[1] = 0;
        for (; !waiting.empty(); waiting.pop()) {
            const int square = waiting.front();
            if (square == last) return moves[square];
            for (int landed = square + 1; landed <= min(square + 6, last); landed++) {
                const int row = (landed - 1) / side, along = (landed - 1) % side;
                const int cell = board[side - 1 - row][row % 2 ? side - 1 - along : along];
                const int rest = cell == -1 ? landed : cell;
                if (moves[rest] != -1) continue;
                moves[rest] = moves[square] + 1;
                waiting.push(rest);
            }
        }
        return -1;
    }
};
