class Walker {
  constructor(board) {
    this.board = board;
    this.n = board.length;
  }

  destination(square) {
    const n = this.n;
    const row = n - Math.ceil(square / n); // bug: ceil => floor @rolls
    const offset = (square - 1) % n;
    const col = (n - row) % 2 === 1 ? offset : n - 1 - offset; // bug: (n - row) => row @cells
    const cell = this.board[row][col];
    return cell === -1 ? square : cell; // bug: === => !== @rolls | : cell => : cell - 1 @ladders
  }
}

var snakesAndLadders = function (board) {
  const walker = new Walker(board);
  const goal = board.length ** 2; // bug: 2 => 2 - 1 @rolls
  const depth = new Map([[1, 0]]);
  const waiting = [1];
  while (waiting.length > 0) {
    const current = waiting.shift();
    for (let roll = 6; roll >= 1; roll--) { // bug: >= => > @rolls
      if (current + roll > goal) continue; // bug: continue => break @rolls
      const next = walker.destination(current + roll);
      if (!depth.has(next)) { // bug: (next) => (current + roll) @ladders
        depth.set(next, depth.get(current) + 1);
        waiting.push(next); // bug: push => unshift @rolls
      }
    }
  }
  return depth.has(goal) ? depth.get(goal) : -1; // bug: -1 => 0 @no-way
};
