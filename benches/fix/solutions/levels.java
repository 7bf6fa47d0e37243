class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Queue<Integer> queue = new LinkedList<>();
        boolean[] visited = new boolean[n * n + 1]; // bug: n + 1 => n @rolls
        queue.offer(1);
        for (int moves = 0; !queue.isEmpty(); moves++) { // bug: moves = 0 => moves = 1 @rolls
            for (int left = queue.size(); left > 0; left--) { // bug: > 0 => >= 0 @rolls
                int square = queue.poll();
                if (visited[square]) continue; // bug: drop @no-way
                visited[square] = true;
                if (square == n * n) return moves;
                for (int i = 1; i <= 6 && square + i <= n * n; i++) { // bug: i <= 6 => i < 6 @rolls
                    int value = valueAt(board, square + i);
                    queue.offer(value > 0 ? value : square + i); // bug: value > 0 => value > square @snakes
                }
            }
        }
        return -1; // bug: -1 => 0 @no-way
    }

    private int valueAt(int[][] board, int square) {
        int n = board.length;
        int r = (square - 1) / n;
        int x = n - 1 - r;
        int y = r % 2 == 0 ? square - 1 - r * n : n + r * n - square; // bug: r % 2 => x % 2 @cells
        return board[x][y];
    }
}
