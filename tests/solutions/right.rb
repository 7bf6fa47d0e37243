def snakes_and_ladders(board)
  cells = [-1] + board.reverse.each_with_index.flat_map { |row, index| index.odd? ? row.reverse : row }
  last = cells.size - 1
  seen = Set[1]
  queue = [[1, 0]]
  until queue.empty?
    square, moves = queue.shift
    return moves if square == last

    (square + 1..[square + 6, last].min).each do |landed|
      rest = cells[landed] == -1 ? landed : cells[landed]
      queue << [rest, moves + 1] if seen.add?(rest)
    end
  end
  return -1
end
