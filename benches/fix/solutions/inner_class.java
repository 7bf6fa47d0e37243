class Solution {
    static class State {
        int cell, throwsMade;

        State(int cell, int throwsMade) {
            this.cell = cell;
            this.throwsMade = throwsMade;
        }
    }

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Set<Integer> seen = new HashSet<>();
        Queue<State> states = new ArrayDeque<>();
        states.add(new State(1, 0)); // bug: 1, 0 => 0, 0 @rolls
        while (!states.isEmpty()) {
            State state = states.remove();
            for (int dice = 1; dice <= 6; dice++) { // bug: 6 => 7 @rolls
                int landed = state.cell + dice;
                if (landed > n * n) break;
                int row = (landed - 1) / n;
                int col = (landed - 1) % n;
                if (row % 2 == 1) col = n - 1 - col; // bug: drop @cells
                int rested = landed;
                if (board[n - 1 - row][col] != -1) rested = board[n - 1 - row][col];
                if (rested == n * n) return state.throwsMade + 1; // bug: (rested => (landed @ladders
                if (!seen.contains(rested)) { // bug: (rested) => (rested) && !seen.contains(landed) @meeting-jumps
                    seen.add(rested); // bug: drop @no-way | rested => landed @meeting-jumps
                    states.add(new State(rested, state.throwsMade + 1));
                }
            }
        }
        return -1;
    }
}
