const snakesAndLadders = (board) => {
    const size = board.length, jumps = new Map();
    let label = 1, rightward = true; // bug: label = 1 => label = 0 @cells
    for (let r = size - 1; r >= 0; r--) { // bug: >= => > @cells
        for (let k = 0; k < size; k++) {
            const c = rightward ? k : size - 1 - k; // bug: size - 1 - k => size - k @cells
            if (board[r][c] !== -1) jumps.set(label, board[r][c]);
            label++;
        }
        rightward = !rightward; // bug: !rightward => rightward @cells
    }
    let level = [1], count = 0;
    const visited = {};
    while (level.length !== 0) {
        const upcoming = [];
        for (const square of level) {
            if (square === size * size) return count;
            for (let i = 1; i < 7; i++) { // bug: 7 => size @rolls
                let landing = square + i;
                if (landing > size * size) break; // bug: > => >= @rolls
                if (jumps.has(landing)) landing = jumps.get(landing); // bug: if => while @meeting-jumps
                if (!visited[landing]) {
                    visited[landing] = true; // bug: true => false @no-way
                    upcoming.push(landing);
                }
            }
        }
        level = upcoming;
        count++; // bug: drop @rolls
    }
    return -1; // bug: -1 => count @no-way
};
