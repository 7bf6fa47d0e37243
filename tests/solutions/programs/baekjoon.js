const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const jumps = new Map(lines.slice(1).map((line) => line.split(" ").map(Number)));
const moves = new Map([[1, 0]]);
for (const [square, count] of moves) {
  for (let landed = square + 1; landed <= Math.min(square + 6, 100); landed++) {
    const rest = jumps.get(landed) ?? landed;
    if (!moves.has(rest)) moves.set(rest, count + 1);
  }
}
console.log(moves.get(100));
