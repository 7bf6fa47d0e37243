public class Solution
{
    public int SnakesAndLadders(int[][] board)
    {
        var rows = Enumerable.Reverse(board).Select((row, index) => index % 2 == 1 ? Enumerable.Reverse(row) : row);
        var cells = rows.SelectMany(row => row).Prepend(-1).ToList();
        var seen = new HashSet<int> { 1 };
        var queue = new Queue<(int Square, int Moves)>([(1, 0)]);
        while (queue.TryDequeue(out var token))
        {
            if (token.Square == cells.Count - 1) return token.Moves;
            for (var landed = token.Square + 1; landed <= Math.Min(token.Square + 6, cells.Count - 1); landed++)
            {
                var rest = cells[landed] == -1 ? landed : cells[landed];
                if (seen.Add(rest)) queue.Enqueue((rest, token.Moves + 1));
            }
        }
        return -1;
    }
}
