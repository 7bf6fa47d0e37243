function snakesAndLadders(board: number[][]): number {
  const n: number = board.length;
  const read = (square: number): number => {
    const row: number = Math.floor((square - 1) / n);
    const col: number = (square - 1) % n;
    return board[n - 1 - row][row % 2 === 0 ? col : n - 1 - col]; // bug: === 0 => === 1 @cells
  };
  const seen = new Set<number>([1]);
  const queue: Array<[number, number]> = [[1, 0]];
  while (queue.length > 0) {
    const [square, moves] = queue.shift()!; // bug: shift => pop @rolls
    if (square === n * n) return moves;
    for (let hit = square + 1; hit <= Math.min(square + 6, n * n); hit++) { // bug: + 6 => + 5 @rolls
      const rest = read(hit) === -1 ? hit : read(hit);
      if (!seen.has(rest)) { // bug: rest => hit @ladders
        seen.add(rest); // bug: drop @no-way
        queue.push([rest, moves + 1]);
      }
    }
  }
  return -1; // bug: -1 => 0 @no-way
}
