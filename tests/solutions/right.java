class Solution {
    public int snakesAndLadders(int[][] board) {
        int side = board.length, last = side * side;
        Set<Integer> seen = new HashSet<>(List.of(1));
        Deque<Pair<Integer, Integer>> queue = new ArrayDeque<>(List.of(new Pair<>(1, 0)));
        while (!queue.isEmpty()) {
            int square = queue.peek().getKey(), moves = queue.poll().getValue();
            if (square == last) return moves;
            for (int landed = square + 1; landed <= Math.min(square + 6, last); landed++) {
                int row = (landed - 1) / side, along = (landed - 1) % side;
                int cell = board[side - 1 - row][row % 2 == 1 ? side - 1 - along : along];
                int rest = cell == -1 ? landed : cell;
                if (seen.add(rest)) queue.add(new Pair<>(rest, moves + 1));
            }
        }
        return -1;
    }
}
