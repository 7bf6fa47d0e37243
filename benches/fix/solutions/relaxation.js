function cellOf(board, square) {
    var n = board.length;
    var up = ~~((square - 1) / n);
    var along = (square - 1) % n;
    if (up % 2 != 0) { // bug: up % => along % @cells
        along = n - along - 1;
    }
    return board[n - up - 1][along]; // bug: n - up - 1 => n - up @rolls
}

function snakesAndLadders(board) {
    var total = board.length * board.length;
    var best = new Array(total + 1).fill(1000); // bug: 1000 => 100 @large
    best[1] = 0; // bug: [1] => [0] @rolls
    var changed = true;
    while (changed) { // bug: while => if @snakes
        changed = false;
        for (var s = 1; s < total; s++) {
            for (var t = s + 1; t <= s + 6 && t <= total; t++) { // bug: && => || @rolls
                var cell = cellOf(board, t); // bug: , t => , s @ladders
                var end = cell == -1 ? t : cell;
                if (best[s] + 1 < best[end]) { // bug: < => <= @rolls
                    best[end] = best[s] + 1;
                    changed = true; // bug: drop @snakes
                }
            }
        }
    }
    return best[total] < 1000 ? best[total] : -1; // bug: < => <= @no-way
}
