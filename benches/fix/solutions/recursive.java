class Solution {
    int[] best;
    int[] jump;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        jump = new int[n * n + 1];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int level = n - 1 - r; // bug: n - 1 - r => r @cells
                int label = level * n + (level % 2 == 0 ? c + 1 : n - c); // bug: c + 1 => c @cells | (level % => (r % @cells
                jump[label] = board[r][c];
            }
        }
        best = new int[n * n + 1];
        Arrays.fill(best, Integer.MAX_VALUE);
        explore(1, 0);
        return best[n * n] == Integer.MAX_VALUE ? -1 : best[n * n]; // bug: -1 => 0 @no-way
    }

    void explore(int square, int used) {
        if (used >= best[square]) return; // bug: >= => > @large
        best[square] = used; // bug: drop @snakes
        for (int face = 6; face >= 1; face--) { // bug: >= 1 => > 1 @rolls
            int next = square + face;
            if (next >= jump.length) continue; // bug: >= => > @rolls
            explore(jump[next] == -1 ? next : jump[next], used + 1); // bug: used + 1 => used @rolls
        }
    }
}
