# 1. Find the cell that holds a square.
def cell(board, square)
  n = board.size
  up, along = (square - 1).divmod(n)
  column = up.even? ? along : n - 1 - along
  board[n - 1 - up][column]
end

def snakes_and_ladders(board)
  last = board.size * board.size
  # 2. Start on square 1, with no moves made.
  queue = [[1, 0]]
  visited = Set[1]
  until queue.empty?
    # 3. Take the square that has waited longest.
    square, moves = queue.shift
    # 4. If it is the last square, its count is the answer.
    return moves if square == last

    # 5. Try each roll that stays on the board.
    (square + 1..[square + 6, last].min).each do |landed|
      # 6. Take the ladder or the snake, if there is one.
      jump = cell(board, landed)
      rest = jump == -1 ? landed : jump
      # 7. Queue the square where the move ends, unless it has been visited.
      unless visited.include?(rest)
        visited.add(rest)
        queue.push([rest, moves + 1])
      end
    end
  end
  # 8. The queue is empty, so there is no way.
  -1
end
