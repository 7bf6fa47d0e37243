class Solution {
    private int size;

    public int snakesAndLadders(int[][] board) {
        size = board.length;
        int end = size * size;
        Map<Integer, Integer> rolls = new HashMap<>();
        rolls.put(1, 0); // bug: 1, 0 => 1, 1 @rolls
        LinkedList<Integer> pending = new LinkedList<>();
        pending.add(1);
        while (pending.size() > 0) {
            int from = pending.removeFirst();
            if (from == end) // bug: == end => >= end - 6 @rolls
                return rolls.get(from);
            for (int to = from + 1; to <= Math.min(from + 6, end); ++to) { // bug: to <= => to < @rolls
                int[] rc = place(to);
                int stop = board[rc[0]][rc[1]] == -1 ? to : board[rc[0]][rc[1]];
                if (!rolls.containsKey(stop)) { // bug: stop => to @ladders
                    rolls.put(stop, rolls.get(from) + 1);
                    pending.add(stop); // bug: add => push @rolls
                }
            }
        }
        return -1;
    }

    int[] place(int s) {
        int quot = (s - 1) / size;
        int rem = (s - 1) % size; // bug: (s - 1) => s @cells
        int row = size - 1 - quot;
        int col = row % 2 != size % 2 ? rem : size - 1 - rem; // bug: size % 2 => 0 @cells
        return new int[] {row, col}; // bug: row, col => col, row @cells
    }
}
