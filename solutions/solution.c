// 1. Find the cell that holds a square.
static int cell(int** board, int n, int square) {
    int up = (square - 1) / n, along = (square - 1) % n;
    int column = up % 2 == 0 ? along : n - 1 - along;
    return board[n - 1 - up][column];
}

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int n = boardSize, last = n * boardColSize[0];
    // 2. Start on square 1, with no moves made.
    int queue[20 * 20] = {1}, counts[20 * 20] = {0};
    int front = 0, back = 1;
    bool visited[20 * 20 + 1] = {false};
    visited[1] = true;
    while (front < back) {
        // 3. Take the square that has waited longest.
        int square = queue[front], moves = counts[front];
        front++;
        // 4. If it is the last square, its count is the answer.
        if (square == last) return moves;
        // 5. Try each roll that stays on the board.
        for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
            // 6. Take the ladder or the snake, if there is one.
            int jump = cell(board, n, landed);
            int end = jump == -1 ? landed : jump;
            // 7. Queue the square where the move ends, unless it has been visited.
            if (!visited[end]) {
                visited[end] = true;
                queue[back] = end;
                counts[back] = moves + 1;
                back++;
            }
        }
    }
    // 8. The queue is empty, so there is no way.
    return -1;
}
