use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let last = n * n;

        // 1. Find the cell that holds a square.
        let cell = |square: usize| {
            let (up, along) = ((square - 1) / n, (square - 1) % n);
            let column = if up % 2 == 0 { along } else { n - 1 - along };
            board[n - 1 - up][column]
        };

        // 2. Start on square 1, with no moves made.
        let mut queue = VecDeque::from([(1, 0)]);
        let mut visited = HashSet::from([1]);
        // 3. Take the square that has waited longest.
        while let Some((square, moves)) = queue.pop_front() {
            // 4. If it is the last square, its count is the answer.
            if square == last {
                return moves;
            }
            // 5. Try each roll that stays on the board.
            for landed in square + 1..=last.min(square + 6) {
                // 6. Take the ladder or the snake, if there is one.
                let jump = cell(landed);
                let end = if jump == -1 { landed } else { jump as usize };
                // 7. Queue the square where the move ends, unless it has been visited.
                if !visited.contains(&end) {
                    visited.insert(end);
                    queue.push_back((end, moves + 1));
                }
            }
        }
        // 8. The queue is empty, so there is no way.
        -1
    }
}
