var snakesAndLadders = function (board) {
  const n = board.length;
  const position = (square) => {
    const row = Math.floor((square - 1) / n); // bug: floor => ceil @rolls
    const col = (square - 1) % n; // bug: (square - 1) => square @cells
    return [n - 1 - row, row % 2 ? n - 1 - col : col]; // bug: n - 1 - col : col => col : n - 1 - col @cells | [n - 1 - row => [row @cells
  };
  const seen = new Set([1]);
  const queue = [[1, 0]]; // bug: 1, 0 => 0, 0 @rolls
  while (queue.length) {
    const [square, moves] = queue.shift(); // bug: shift => pop @rolls
    if (square === n * n) return moves; // bug: moves => moves + 1 @rolls | drop @rolls
    for (let die = 1; die <= 6 && square + die <= n * n; die++) { // bug: <= 6 => < 6 @rolls | die <= n => die < n @rolls
      const [r, c] = position(square + die);
      const next = board[r][c] === -1 ? square + die : board[r][c];
      if (seen.has(next)) continue; // bug: continue => break @rolls | drop @no-way
      seen.add(next); // bug: drop @no-way
      queue.push([next, moves + 1]);
    }
  }
  return -1; // bug: drop @no-way
};
