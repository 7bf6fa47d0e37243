function snakesAndLadders(board) {
  const cells = [null]
  board.reverse().forEach((row, index) => { // bug: board.reverse() => board @cells
    if (index % 2 === 1) row.reverse() // bug: === 1 => === 0 @cells | drop @cells
    cells.push(...row)
  })
  const last = cells.length - 1 // bug: length - 1 => length @rolls
  const steps = Array(last + 1).fill(Infinity)
  steps[1] = 0
  const line = [1]
  for (let head = 0; head < line.length; head++) { // bug: head = 0 => head = 1 @rolls
    const from = line[head]
    for (let to = from + 1; to <= Math.min(last, from + 6); to++) { // bug: + 6 => + 5 @rolls
      const rest = cells[to] > 0 ? cells[to] : to // bug: > 0 => > to @snakes
      if (steps[rest] === Infinity) { // bug: rest => to @ladders
        steps[rest] = steps[from] + 1
        line.push(rest) // bug: rest => to @ladders
      }
    }
  }
  return steps[last] === Infinity ? -1 : steps[last] // bug: steps[last] === Infinity ? -1 : steps => steps @no-way
}
