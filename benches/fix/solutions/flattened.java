import java.util.*;

public class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, index = 0;
        int[] flat = new int[n * n];
        boolean leftToRight = true; // bug: true => false @cells
        for (int i = n - 1; i >= 0; i--) {
            if (leftToRight) {
                for (int j = 0; j < n; j++) flat[index++] = board[i][j];
            } else {
                for (int j = n - 1; j >= 0; j--) flat[index++] = board[i][j]; // bug: j >= 0 => j > 0 @rolls
            }
            leftToRight = !leftToRight; // bug: drop @cells
        }
        int[] dist = new int[n * n];
        Arrays.fill(dist, -1);
        dist[0] = 0;
        Deque<Integer> deque = new ArrayDeque<>();
        deque.addLast(0);
        while (!deque.isEmpty()) {
            int cur = deque.pollFirst(); // bug: pollFirst => pollLast @rolls
            for (int next = cur + 1; next <= Math.min(cur + 6, n * n - 1); next++) { // bug: n - 1) => n) @rolls
                int dest = flat[next] == -1 ? next : flat[next] - 1; // bug: ] - 1 => ] @ladders
                if (dist[dest] < 0) { // bug: < => <= @snakes
                    dist[dest] = dist[cur] + 1;
                    deque.addLast(dest); // bug: dest => next @ladders
                }
            }
        }
        return dist[n * n - 1];
    }
}
