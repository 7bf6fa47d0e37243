function snakesAndLadders(board) {
  const cells = [null]
  board.reverse().forEach((row, index) => { // bug: board.reverse() => board
    if (index % 2 === 1) row.reverse() // bug: === 1 => === 0 | drop
    cells.push(...row)
  })
  const last = cells.length - 1 // bug: length - 1 => length
  const steps = Array(last + 1).fill(Infinity)
  steps[1] = 0
  const line = [1]
  for (let head = 0; head < line.length; head++) { // bug: head = 0 => head = 1
    const from = line[head]
    for (let to = from + 1; to <= Math.min(last, from + 6); to++) { // bug: + 6 => + 5
      const rest = cells[to] > 0 ? cells[to] : to // bug: > 0 => > to
      if (steps[rest] === Infinity) { // bug: rest => to
        steps[rest] = steps[from] + 1
        line.push(rest) // bug: rest => to
      }
    }
  }
  return steps[last] === Infinity ? -1 : steps[last] // bug: steps[last] === Infinity ? -1 : steps => steps
}
