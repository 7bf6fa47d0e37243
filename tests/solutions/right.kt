class Solution {
    fun snakesAndLadders(board: Array<IntArray>): Int {
        val rows = board.reversed().mapIndexed { index, row -> if (index % 2 == 1) row.reversed() else row.toList() }
        val cells = listOf(-1) + rows.flatten()
        val seen = mutableSetOf(1)
        val queue = ArrayDeque(listOf(1 to 0))
        while (true) {
            val (square, moves) = queue.removeFirstOrNull() ?: break
            if (square == cells.lastIndex) return moves
            for (landed in square + 1..minOf(square + 6, cells.lastIndex)) {
                val rest = if (cells[landed] == -1) landed else cells[landed]
                if (seen.add(rest)) queue.addLast(rest to moves + 1)
            }
        }
        return -1
    }
}
