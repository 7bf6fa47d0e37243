// Shows frames that were computed beforehand. It knows nothing of the rules.

/**
 * @typedef {object} Frame
 * @property {string} caption
 * @property {number} level The moves searched so far.
 * @property {number[]} lit Squares.
 * @property {number[]} jumps The squares on which the highlighted jumps start.
 * @property {number} moves The moves of the route to show.
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector */
const all = (selector) => /** @type {SVGElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {{ frames: Frame[], distances: (number | null)[] }} */
const { frames, distances } = JSON.parse(byId("frames").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const squares = all(".square");
const lastFrame = frames.length - 1;
let current = 0;
/** @type {number | undefined} */
let timer;

/** @param {SVGElement} square */
function describe(square) {
  const { square: number, row, column } = square.dataset;
  const distance = distances[Number(number)];
  const reach = distance === null ? "never rested on" : `distance ${distance}`;
  return `Square ${number}, board[${row}][${column}], ${reach}`;
}

/** @param {SVGElement} square */
function addFigure(square) {
  const { x, y, width, height } = /** @type {SVGRectElement} */ (square).getBBox();
  const figure = document.createElementNS("http://www.w3.org/2000/svg", "text");
  figure.setAttribute("x", String(x + width - 4));
  figure.setAttribute("y", String(y + height - 5));
  figure.setAttribute("aria-hidden", "true");
  figure.classList.add("distance");
  return figure;
}

const figures = squares.map(addFigure);
all(".board")[0].append(...figures);

/** @param {number} index */
function show(index) {
  current = Math.max(0, Math.min(lastFrame, index));
  const frame = frames[current];
  const lit = new Set(frame.lit);
  squares.forEach((square, at) => {
    const distance = distances[at + 1];
    const reached = distance !== null && distance <= frame.level;
    square.classList.toggle("reached", reached);
    square.classList.toggle("lit", lit.has(at + 1));
    figures[at].classList.toggle("lit", lit.has(at + 1));
    figures[at].textContent = reached ? String(distance) : "";
  });
  for (const jump of all(".jump")) {
    jump.classList.toggle("lit", frame.jumps.includes(Number(jump.dataset.from)));
  }
  for (const move of all(".move")) {
    move.classList.toggle("shown", Number(move.dataset.move) <= frame.moves);
  }
  byId("caption").textContent = frame.caption;
  byId("back").ariaDisabled = String(current === 0);
  byId("next").ariaDisabled = String(current === lastFrame);
  slider.value = String(current);
  slider.ariaValueText = `Step ${current + 1} of ${frames.length}`;
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  byId("play").textContent = "Play";
}

function play() {
  show(current === lastFrame ? 0 : current + 1);
  byId("play").textContent = "Pause";
  timer = window.setInterval(() => {
    show(current + 1);
    if (current === lastFrame) pause();
  }, frames.length > 40 ? 350 : 1100);
}

/** @param {number} index */
function go(index) {
  pause();
  show(index);
}

/**
 * @param {SVGElement} square
 * @param {string} key
 */
function neighbour(square, key) {
  const down = Number(key === "ArrowDown") - Number(key === "ArrowUp");
  const right = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
  const row = Number(square.dataset.row) + down;
  const column = Number(square.dataset.column) + right;
  return all(`.square[data-row="${row}"][data-column="${column}"]`)[0] ?? square;
}

squares.forEach((square, at) => {
  const tell = () => (byId("readout").textContent = describe(square));
  // One tab stop for the whole board; the arrow keys do the rest.
  square.tabIndex = at === 0 ? 0 : -1;
  square.role = "img";
  square.ariaLabel = describe(square);
  square.addEventListener("pointerenter", tell);
  square.addEventListener("focus", () => {
    squares.forEach((other) => (other.tabIndex = other === square ? 0 : -1));
    tell();
  });
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const square = squares.find((each) => each === event.target);
  /** @type {Record<string, number | undefined>} */
  const steps = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: lastFrame };
  const step = steps[event.key];
  if (square && event.key.startsWith("Arrow")) neighbour(square, event.key).focus();
  else if (square && event.key === "Escape") slider.focus();
  else if (step !== undefined) go(step);
  else return;
  event.preventDefault();
});

byId("back").addEventListener("click", () => go(current - 1));
byId("next").addEventListener("click", () => go(current + 1));
byId("play").addEventListener("click", () => (timer === undefined ? play() : pause()));
slider.addEventListener("input", () => go(Number(slider.value)));
slider.max = String(lastFrame);
show(0);
