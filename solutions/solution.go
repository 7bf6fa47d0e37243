package leetcode

func snakesAndLadders(board [][]int) int {
	n := len(board)
	last := n * n

	// 1. Find the cell that holds a square.
	cell := func(square int) int {
		up, column := (square-1)/n, (square-1)%n
		if up%2 == 1 {
			column = n - 1 - column
		}
		return board[n-1-up][column]
	}

	// 2. Start on square 1, with no moves made.
	queue := [][2]int{{1, 0}}
	visited := map[int]bool{1: true}
	for len(queue) > 0 {
		// 3. Take the square that has waited longest.
		square, moves := queue[0][0], queue[0][1]
		queue = queue[1:]
		// 4. If it is the last square, its count is the answer.
		if square == last {
			return moves
		}
		// 5. Try each roll that stays on the board.
		for landed := square + 1; landed <= min(square+6, last); landed++ {
			// 6. Take the ladder or the snake, if there is one.
			end := landed
			if jump := cell(landed); jump != -1 {
				end = jump
			}
			// 7. Queue the square where the move ends, unless it has been visited.
			if !visited[end] {
				visited[end] = true
				queue = append(queue, [2]int{end, moves + 1})
			}
		}
	}
	// 8. The queue is empty, so there is no way.
	return -1
}
