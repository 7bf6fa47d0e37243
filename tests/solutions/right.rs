impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let (side, last) = (board.len(), board.len() * board.len());
        let mut seen = HashSet::from([1]);
        let mut queue = VecDeque::from([(1, 0)]);
        while let Some((square, moves)) = queue.pop_front() {
            if square == last {
                return moves;
            }
            for landed in square + 1..=last.min(square + 6) {
                let (row, along) = ((landed - 1) / side, (landed - 1) % side);
                let column = if row % 2 == 1 { side - 1 - along } else { along };
                let rest = usize::try_from(board[side - 1 - row][column]).unwrap_or(landed);
                if seen.insert(rest) {
                    queue.push_back((rest, moves + 1));
                }
            }
        }
        -1
    }
}
