// Logs what a solution's probes see. src/check/replay/recorder.rs gives the format and the limits.
// It follows the solution, so it holds only functions, which are hoisted.

/** @param {unknown} whole */
function ladders_show(whole) {
  const [MOST_ITEMS, MOST_ATOMS, DEEPEST] = [500, 3000, 3];
  let atoms = 0;
  /** @type {(brackets: string, items: Iterable<any>, showItem: (item: any) => string) => string} */
  const listed = (brackets, items, showItem) => {
    const texts = [];
    for (const item of items) {
      if (texts.length === MOST_ITEMS || atoms >= MOST_ATOMS) break;
      texts.push(showItem(item));
    }
    return brackets[0] + texts.join(",") + brackets[1];
  };
  /** @type {(seen: any, depth: number) => string} */
  const show = (seen, depth) => {
    atoms++;
    if (seen === null || ["number", "bigint", "boolean", "undefined"].includes(typeof seen)) return `${seen}`;
    if (depth === DEEPEST || typeof seen !== "object") return "?";
    const inner = (/** @type {unknown} */ item) => show(item, depth + 1);
    if (seen instanceof Map) return listed("{}", seen, ([key, item]) => `${inner(key)}:${inner(item)}`);
    if (seen instanceof Set) return listed("<>", seen, inner);
    if (Array.isArray(seen) || ArrayBuffer.isView(seen)) return listed("[]", Object(seen), inner);
    // The judge's queues.
    if (typeof seen.toArray === "function") return listed("[]", seen.toArray(), inner);
    const fields = Object.keys(seen).filter((key) => /^\w+$/.test(key));
    return listed("{}", fields, (key) => `${key}:${inner(seen[key])}`);
  };
  return show(whole, 0);
}

/**
 * @param {number} probe
 * @param {(() => unknown)[]} getters
 */
function ladders_note(probe, ...getters) {
  const [MOST_TIMES, MOST_CHARACTERS] = [3000, 3_000_000];
  const state = (Object(ladders_note).state ??= { times: {}, previous: {}, written: 0 });
  const times = (state.times[probe] = (state.times[probe] ?? 0) + 1);
  if (times > MOST_TIMES + 1 || state.written > MOST_CHARACTERS) return;
  let line = `@ladders ${probe}`;
  getters.forEach((get, slot) => {
    let text;
    try {
      text = ladders_show(get());
    } catch {
      text = "?";
    }
    line += state.previous[`${probe} ${slot}`] === text ? "\t=" : `\t${text}`;
    state.previous[`${probe} ${slot}`] = text;
  });
  state.written += line.length;
  globalThis.console.error(times > MOST_TIMES || state.written > MOST_CHARACTERS ? "@ladders cut" : line);
}

/**
 * @param {number} probe
 * @param {unknown} seen
 */
function ladders_value(probe, seen) {
  ladders_note(probe, () => seen);
  return seen;
}
