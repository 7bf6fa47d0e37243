// Stops the first loop that goes on for too long, and names the loop that keeps it going.

/**
 * @param {number} loop
 * @param {number} rounds
 * @param {number} most
 */
function ladders_round(loop, rounds, most) {
  const LONG = 500;
  const state = (ladders_round.state ??= { clock: 0, loops: [] });
  const own = (state.loops[loop] ??= { loop, entered: 0, turned: 0, long: 0, earlier: 0 });
  own.turned = ++state.clock;
  if (rounds === 1) own.entered = state.clock;
  if (rounds === LONG) [own.earlier, own.long] = [own.long, state.clock];
  if (rounds <= most) return;
  const around = state.loops.filter(({ entered, turned }) => entered < own.earlier && own.earlier < turned);
  const outermost = around.sort((one, other) => one.entered - other.entered)[0] ?? own;
  throw new Error(`ladders-endless-loop ${outermost.loop}.`);
}
