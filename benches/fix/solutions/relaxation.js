function cellOf(board, square) {
    var n = board.length;
    var up = ~~((square - 1) / n);
    var along = (square - 1) % n;
    if (up % 2 != 0) { // bug: up % => along %
        along = n - along - 1;
    }
    return board[n - up - 1][along]; // bug: n - up - 1 => n - up
}

function snakesAndLadders(board) {
    var total = board.length * board.length;
    var best = new Array(total + 1).fill(1000); // bug: 1000 => 100
    best[1] = 0; // bug: [1] => [0]
    var changed = true;
    while (changed) { // bug: while => if
        changed = false;
        for (var s = 1; s < total; s++) {
            for (var t = s + 1; t <= s + 6 && t <= total; t++) { // bug: && => ||
                var cell = cellOf(board, t); // bug: , t => , s
                var end = cell == -1 ? t : cell;
                if (best[s] + 1 < best[end]) { // bug: < => <=
                    best[end] = best[s] + 1;
                    changed = true; // bug: drop
                }
            }
        }
    }
    return best[total] < 1000 ? best[total] : -1; // bug: < => <=
}
