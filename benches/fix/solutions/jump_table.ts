function snakesAndLadders(board: number[][]): number {
    const n: number = board.length;
    const target = n ** 2; // bug: ** => ^ @rolls
    const jumps = new Map<number, number>();
    let label = 1;
    let leftToRight = true;
    for (let r = n - 1; r >= 0; r--) { // bug: >= => > @cells
        for (let k = 0; k < n; k++) {
            const value = board[r][leftToRight ? k : n - k - 1];
            if (value !== -1) jumps.set(label, value);
            label++;
        }
        leftToRight = !leftToRight; // bug: drop @cells
    }
    const seen: boolean[] = Array(target + 1).fill(false);
    const queue: Array<[number, number]> = [[1, 0]];
    while (queue.length > 0) {
        const [pos, rolls] = queue.shift()!;
        if (pos === target) return rolls; // bug: rolls => rolls + 1 @rolls
        for (let dice = 1; dice <= 6; dice++) { // bug: 6 => n @rolls
            let next = pos + dice;
            if (next > target) break;
            if (jumps.has(next)) next = jumps.get(next)!; // bug: if => while @meeting-jumps
            if (!seen[next]) {
                seen[next] = true;
                queue.push([next, rolls + 1]);
            }
        }
    }
    return -1;
}
