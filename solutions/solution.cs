public class Solution
{
    // 1. Find the cell that holds a square.
    private static int Cell(int[][] board, int square)
    {
        int n = board.Length;
        int up = (square - 1) / n, along = (square - 1) % n;
        int column = up % 2 == 0 ? along : n - 1 - along;
        return board[n - 1 - up][column];
    }

    public int SnakesAndLadders(int[][] board)
    {
        int last = board.Length * board.Length;
        // 2. Start on square 1, with no moves made.
        var queue = new Queue<(int, int)>();
        queue.Enqueue((1, 0));
        var visited = new HashSet<int> { 1 };
        while (queue.Count > 0)
        {
            // 3. Take the square that has waited longest.
            var (square, moves) = queue.Dequeue();
            // 4. If it is the last square, its count is the answer.
            if (square == last) return moves;
            // 5. Try each roll that stays on the board.
            for (int landed = square + 1; landed <= Math.Min(square + 6, last); landed++)
            {
                // 6. Take the ladder or the snake, if there is one.
                int jump = Cell(board, landed);
                int end = jump == -1 ? landed : jump;
                // 7. Queue the square where the move ends, unless it has been visited.
                if (!visited.Contains(end))
                {
                    visited.Add(end);
                    queue.Enqueue((end, moves + 1));
                }
            }
        }
        // 8. The queue is empty, so there is no way.
        return -1;
    }
}
