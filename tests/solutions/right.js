var snakesAndLadders = function (board) {
  const cells = [-1, ...board.reverse().flatMap((row, index) => (index % 2 ? row.reverse() : row))];
  const last = cells.length - 1;
  const seen = new Set([1]);
  const queue = new Queue([[1, 0]]);
  while (!queue.isEmpty()) {
    const [square, moves] = queue.dequeue();
    if (square === last) return moves;
    for (let landed = square + 1; landed <= Math.min(square + 6, last); landed++) {
      const rest = cells[landed] === -1 ? landed : cells[landed];
      if (seen.has(rest)) continue;
      seen.add(rest);
      queue.enqueue([rest, moves + 1]);
    }
  }
  return -1;
};
