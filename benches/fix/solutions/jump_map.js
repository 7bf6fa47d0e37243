const snakesAndLadders = (board) => {
    const size = board.length, jumps = new Map();
    let label = 1, rightward = true; // bug: label = 1 => label = 0
    for (let r = size - 1; r >= 0; r--) { // bug: >= => >
        for (let k = 0; k < size; k++) {
            const c = rightward ? k : size - 1 - k; // bug: size - 1 - k => size - k
            if (board[r][c] !== -1) jumps.set(label, board[r][c]);
            label++;
        }
        rightward = !rightward; // bug: !rightward => rightward
    }
    let level = [1], count = 0;
    const visited = {};
    while (level.length !== 0) {
        const upcoming = [];
        for (const square of level) {
            if (square === size * size) return count;
            for (let i = 1; i < 7; i++) { // bug: 7 => size
                let landing = square + i;
                if (landing > size * size) break; // bug: > => >=
                if (jumps.has(landing)) landing = jumps.get(landing); // bug: if => while
                if (!visited[landing]) {
                    visited[landing] = true; // bug: true => false
                    upcoming.push(landing);
                }
            }
        }
        level = upcoming;
        count++; // bug: drop
    }
    return -1; // bug: -1 => count
};
