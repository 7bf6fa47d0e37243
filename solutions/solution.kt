class Solution {
    fun snakesAndLadders(board: Array<IntArray>): Int {
        val n = board.size
        val last = n * n

        // 1. Find the cell that holds a square.
        fun cell(square: Int): Int {
            val up = (square - 1) / n
            val along = (square - 1) % n
            val column = if (up % 2 == 0) along else n - 1 - along
            return board[n - 1 - up][column]
        }

        // 2. Start on square 1, with no moves made.
        val queue = ArrayDeque(listOf(1 to 0))
        val visited = mutableSetOf(1)
        while (queue.isNotEmpty()) {
            // 3. Take the square that has waited longest.
            val (square, moves) = queue.removeFirst()
            // 4. If it is the last square, its count is the answer.
            if (square == last) return moves
            // 5. Try each roll that stays on the board.
            for (landed in square + 1..minOf(square + 6, last)) {
                // 6. Take the ladder or the snake, if there is one.
                val jump = cell(landed)
                val end = if (jump == -1) landed else jump
                // 7. Queue the square where the move ends, unless it has been visited.
                if (end !in visited) {
                    visited.add(end)
                    queue.addLast(end to moves + 1)
                }
            }
        }
        // 8. The queue is empty, so there is no way.
        return -1
    }
}
