class Token {
  constructor(
    readonly square: number,
    readonly moves: number,
  ) {}
}

function snakesAndLadders(board: number[][]): number {
  const cells: number[] = [-1, ...board.reverse().flatMap((row, index) => (index % 2 ? row.reverse() : row))];
  const last = cells.length - 1;
  const seen = new Set<number>([1]);
  const queue = new Queue<Token>([new Token(1, 0)]);
  while (!queue.isEmpty()) {
    const { square, moves } = queue.dequeue()!;
    if (square === last) return moves;
    for (let landed = square + 1; landed <= Math.min(square + 6, last); landed++) {
      const rest = cells[landed] === -1 ? landed : cells[landed];
      if (!seen.has(rest)) queue.enqueue(new Token(rest, moves + 1));
      seen.add(rest);
    }
  }
  return -1;
}
