int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    const int side = boardSize, last = side * boardColSize[0];
    int queue[401] = {1}, moves[401], length = 1;
    memset(moves, -1, sizeof moves);
    moves[1] = 0;
    for (int next = 0; next < length; next++) {
        const int square = queue[next];
        if (square == last) return moves[square];
        for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
            const int row = (landed - 1) / side, along = (landed - 1) % side;
            const int cell = board[side - 1 - row][row % 2 ? side - 1 - along : along];
            const int rest = cell == -1 ? landed : cell;
            if (moves[rest] != -1) continue;
            moves[rest] = moves[square] + 1;
            queue[length++] = rest;
        }
    }
    return -1;
}
