interface Visit {
  square: number;
  moves: number;
}

function coordinates(square: number, n: number): [number, number] {
  const fromBottom = Math.floor((square - 1) / n);
  const offset = (square - 1) % n; // bug: (square - 1) => square @cells
  return [n - 1 - fromBottom, fromBottom % 2 ? n - 1 - offset : offset];
}

function snakesAndLadders(board: number[][]): number {
  const n = board.length;
  const visited = new Set<number>();
  const queue: Visit[] = [{ square: 1, moves: 0 }]; // bug: moves: 0 => moves: 1 @rolls
  for (let head = 0; head < queue.length; head++) {
    const { square, moves } = queue[head];
    if (square === n * n) return moves;
    if (visited.has(square)) continue; // bug: drop @no-way
    visited.add(square);
    for (let roll = 1; roll <= 6 && square + roll <= n * n; roll++) { // bug: roll <= n => roll < n @rolls
      const [row, col] = coordinates(square + roll, n); // bug: [row, col] => [col, row] @cells
      const cell = board[row][col];
      queue.push({ square: cell === -1 ? square + roll : cell, moves: moves + 1 });
    }
  }
  return -1;
}
