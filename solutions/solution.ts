function snakesAndLadders(board: number[][]): number {
  const n = board.length;
  const last = n * n;

  // 1. Find the cell that holds a square.
  function cell(square: number): number {
    const up = Math.floor((square - 1) / n);
    const along = (square - 1) % n;
    const column = up % 2 === 0 ? along : n - 1 - along;
    return board[n - 1 - up][column];
  }

  // 2. Start on square 1, with no moves made.
  const queue = [[1, 0]];
  const visited = new Set([1]);
  for (let front = 0; front < queue.length; front++) {
    // 3. Take the square that has waited longest.
    const [square, moves] = queue[front];
    // 4. If it is the last square, its count is the answer.
    if (square === last) return moves;
    // 5. Try each roll that stays on the board.
    for (let landed = square + 1; landed <= Math.min(square + 6, last); landed++) {
      // 6. Take the ladder or the snake, if there is one.
      const jump = cell(landed);
      const end = jump === -1 ? landed : jump;
      // 7. Queue the square where the move ends, unless it has been visited.
      if (!visited.has(end)) {
        visited.add(end);
        queue.push([end, moves + 1]);
      }
    }
  }
  // 8. The queue is empty, so there is no way.
  return -1;
}
