class Solution {
    // 1. Find the cell that holds a square.
    private int cell(int[][] board, int square) {
        int n = board.length;
        int up = (square - 1) / n, along = (square - 1) % n;
        int column = up % 2 == 0 ? along : n - 1 - along;
        return board[n - 1 - up][column];
    }

    public int snakesAndLadders(int[][] board) {
        int last = board.length * board.length;
        // 2. Start on square 1, with no moves made.
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 0});
        boolean[] visited = new boolean[last + 1];
        visited[1] = true;
        while (!queue.isEmpty()) {
            // 3. Take the square that has waited longest.
            int[] taken = queue.remove();
            int square = taken[0], moves = taken[1];
            // 4. If it is the last square, its count is the answer.
            if (square == last) return moves;
            // 5. Try each roll that stays on the board.
            for (int landed = square + 1; landed <= Math.min(square + 6, last); landed++) {
                // 6. Take the ladder or the snake, if there is one.
                int jump = cell(board, landed);
                int end = jump == -1 ? landed : jump;
                // 7. Queue the square where the move ends, unless it has been visited.
                if (!visited[end]) {
                    visited[end] = true;
                    queue.add(new int[] {end, moves + 1});
                }
            }
        }
        // 8. The queue is empty, so there is no way.
        return -1;
    }
}
