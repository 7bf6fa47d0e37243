function snakesAndLadders(board: number[][]): number {
  const path: number[] = [];
  const rows = [...board].reverse(); // bug: .reverse() => .slice() @cells
  for (let i = 0; i < rows.length; i++) {
    path.push(...(i % 2 === 0 ? rows[i] : [...rows[i]].reverse()));
  }
  const goal = path.length - 1;
  const reached: boolean[] = new Array(path.length).fill(false);
  let frontier: number[] = [0]; // bug: [0] => [1] @rolls
  for (let turn = 1; frontier.length > 0; turn++) {
    const next: number[] = [];
    for (const from of frontier) {
      for (let to = from + 1; to <= Math.min(from + 6, goal); to++) {
        const stop = path[to] === -1 ? to : path[to] - 1; // bug: path[to] - 1 => path[to] @ladders
        if (stop === goal) return turn; // bug: stop => to @ladders
        if (reached[stop]) continue; // bug: continue => break @rolls
        reached[stop] = true;
        next.push(stop);
      }
    }
    frontier = next;
  }
  return -1;
}
