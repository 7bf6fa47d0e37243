package leetcode

import "container/list"

func snakesAndLadders(board [][]int) int {
	side := len(board)
	moves := map[int]int{1: 0}
	queue := list.New()
	for queue.PushBack(1); queue.Len() > 0; {
		square := queue.Remove(queue.Front()).(int)
		if square == side*side {
			return moves[square]
		}
		for landed := square + 1; landed <= min(square+6, side*side); landed++ {
			row, column := (landed-1)/side, (landed-1)%side
			if row%2 == 1 {
				column = side - 1 - column
			}
			rest := board[side-1-row][column]
			if rest == -1 {
				rest = landed
			}
			if _, seen := moves[rest]; !seen {
				moves[rest] = moves[square] + 1
				queue.PushBack(rest)
			}
		}
	}
	return -1
}
