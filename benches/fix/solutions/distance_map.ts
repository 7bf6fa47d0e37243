const snakesAndLadders = (board: number[][]): number => {
  const size = board.length;
  const last = size * size;
  const valueAt = (label: number): number => {
    const row = size - Math.ceil(label / size); // bug: ceil => floor @rolls
    const step = (label - 1) % size;
    const isReversed = (size - row) % 2 === 0; // bug: (size - row) => row @cells
    return board[row][isReversed ? size - 1 - step : step];
  };
  const distance = new Map<number, number>([[1, 0]]);
  for (const [label, moves] of distance) {
    for (const face of [1, 2, 3, 4, 5, 6]) { // bug: , 6] => ] @rolls
      if (label + face > last) break; // bug: drop @rolls
      const value = valueAt(label + face);
      const end = value > 0 ? value : label + face;
      if (!distance.has(end)) distance.set(end, moves + 1);
    }
  }
  return distance.get(last) ?? -1; // bug: ?? -1 => ?? 0 @no-way
};
