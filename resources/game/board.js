// Draws the grid and the words on it, at a size that fits or that the player has zoomed to.

const [stage, grid, ink] = ["stage", "grid", "ink"].map(part);
// In pixels: the cell at which a grid opens even if it must then be scrolled, and the largest.
const [LEAST_OPENING_CELL, LARGEST_CELL] = [12, 96];
const STAGE_PADDING = 8;
let zoom = 1;

/** @type {(tag: string, parent: Element, text?: string) => HTMLElement} */
function add(tag, parent, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

/** @type {(tag: string, attributes: Record<string, string | number>, parent?: Element) => Element} */
function shape(tag, attributes, parent = ink) {
  const element = parent.appendChild(document.createElementNS(ink.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @type {(from: Point, to: Point, size: number, colour: string) => void} */
function arrow(from, to, size, colour) {
  const turn = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
  const transform = `translate(${(from[1] + to[1]) / 2} ${(from[0] + to[0]) / 2}) rotate(${turn}) scale(${size})`;
  shape("path", { d: "M-.7 -1.2L1 0L-.7 1.2z", fill: colour, transform });
}

/** @type {(path: Point[], colour: string) => void} A piece that leaves the grid runs on into the ring. */
function ribbon(path, colour) {
  const laps = new Map(
    path.map((each) => moved(state.game.cell(each), each, -1)).map((lap) => [String(lap), lap]),
  );
  const width = state.game.puzzle.bends ? 0.67 : 0.74;
  for (const lap of laps.values()) {
    const points = path.map((each) => moved(each, lap));
    const d = `M${[points[0], ...points].map(([row, column]) => `${column} ${row}`).join("L")}`;
    const id = `outline-${ink.childElementCount}`;
    const mask = shape("mask", {
      id,
      maskUnits: "userSpaceOnUse",
      x: -2,
      y: -2,
      width: state.game.width + 4,
      height: state.game.height + 4,
    });
    shape("path", { d, stroke: "#fff", "stroke-width": width + 0.04 }, mask);
    shape("path", { d, stroke: "#4a4a4a", "stroke-width": width - 0.04 }, mask);
    shape("path", { d, stroke: colour, "stroke-width": 1, mask: `url(#${id})` });
    shape("circle", {
      cx: points[0][1],
      cy: points[0][0],
      r: width / 2,
      fill: colour,
      "fill-opacity": 0.28,
      stroke: colour,
      "stroke-width": 0.04,
    });
    if (state.game.puzzle.bends)
      for (let at = 1; at < points.length; at++) arrow(points[at - 1], points[at], 0.075, colour);
  }
}

/** @returns {number} The hint that is on show. */
function shownHint() {
  const { found, hints } = state.game.progress;
  return found[state.chosen] ? 0 : Math.min(hints[state.chosen] || 0, DIRECTION);
}

/** @returns {[number, Point[]][]} Each word that is found, with its cells. */
function foundPaths() {
  const { game } = state;
  const found = [...game.words.keys()].filter((at) => game.progress.found[at] && game.place(at).length);
  return found.map((at) => [at, game.drawn[at] || game.place(at)]);
}

function drawInk() {
  const [{ game }, step, accent] = [state, shownHint(), "currentColor"];
  ink.textContent = "";
  for (const [at, path] of foundPaths()) ribbon(path, data.colours[game.words[at].colour]);
  const [start, second] = step ? game.place(state.chosen) : [];
  if (start && step === AREA) {
    const [[top, bottom], [left, right]] = game.area(start);
    shape("rect", { x: left - 0.5, y: top - 0.5, width: right - left, height: bottom - top, class: "area" });
  } else if (start) {
    ribbon([start], accent);
    if (step === DIRECTION && second) arrow(start, second, 0.2, accent);
  }
  for (const path of [state.unfinished, state.stroke]) if (path.length) ribbon(path, accent);
}

/** Tells a screen reader which cells are found and which are being drawn, and lights a hidden message. */
function drawCells() {
  const { game, stroke, cursor } = state;
  /** @type {(paths: Point[][]) => Set<number>} */
  const numbersOf = (paths) => new Set(game.numbers(/** @type {Point[]} */ ([]).concat(...paths)));
  const found = numbersOf(foundPaths().map(([, path]) => path));
  const covered = numbersOf(game.isWon && game.message ? game.words.map((_, at) => game.place(at)) : []);
  const drawn = numbersOf([stroke]);
  for (const cell of grid.querySelectorAll("[role=gridcell]")) {
    const number = Number(cell.id.slice("cell".length));
    const [row, column] = [Math.floor(number / game.width) + 1, (number % game.width) + 1];
    const name = say("cell", { letter: cell.textContent || "", row, column });
    cell.setAttribute("aria-label", found.has(number) ? say("foundCell", { cell: name }) : name);
    cell.setAttribute("aria-selected", String(drawn.has(number)));
    cell.classList.toggle("cursor", number === game.number(cursor));
    cell.classList.toggle("lit", covered.size > 0 && !covered.has(number) && cell.textContent !== "");
  }
  grid.setAttribute("aria-activedescendant", `cell${game.number(cursor)}`);
}

/** @returns {Point} The rows and the columns, with the ring around a grid that wraps. */
function extent() {
  const { height, width, puzzle } = state.game;
  return moved([height, width], [2, 2], Number(puzzle.wrap));
}

function fittingCell() {
  const [rows, columns] = extent();
  const [height, width] = [stage.offsetHeight, stage.offsetWidth].map((each) => each - STAGE_PADDING);
  return Math.max(1, Math.min(LARGEST_CELL, height / rows, width / columns));
}

/** @type {(wanted: number, x?: number, y?: number) => void} What is at this point of the screen stays there. */
function zoomTo(wanted, x = 0, y = 0) {
  const [before, fitting] = [grid.getBoundingClientRect(), fittingCell()];
  zoom = Math.max(1, Math.min(wanted, LARGEST_CELL / fitting));
  // Browsers round each cell, which would add up along a row.
  part("board").style.setProperty("--cell", `${Math.floor(4 * fitting * zoom) / 4}px`);
  if (!x || !before.width) return;
  const after = grid.getBoundingClientRect();
  stage.scrollLeft += after.left + ((x - before.left) * after.width) / before.width - x;
  stage.scrollTop += after.top + ((y - before.top) * after.height) / before.height - y;
}

/** @param {Point} point Scrolls a zoomed grid until this cell is in view. */
function bringIntoView(point) {
  const [box, room] = [part(`cell${state.game.number(point)}`), stage].map((each) =>
    each.getBoundingClientRect(),
  );
  if (box.left < room.left || box.right > room.right)
    stage.scrollLeft += box.left - room.left - room.width / 2;
  if (box.top < room.top || box.bottom > room.bottom) stage.scrollTop += box.top - room.top - room.height / 2;
}

function buildGrid() {
  const { game } = state;
  const [ring, { mirrored, script }, [rows, columns]] = [Number(game.puzzle.wrap), game.puzzle, extent()];
  part("board").dir = mirrored ? "rtl" : "ltr";
  ink.setAttribute("viewBox", `${-0.5 - ring} ${-0.5 - ring} ${columns} ${rows}`);
  ink.style.transform = mirrored ? "scaleX(-1)" : "";
  grid.textContent = "";
  grid.lang = script;
  grid.setAttribute("aria-label", say("grid"));
  for (let row = -ring; row < game.height + ring; row++) {
    const cells = add("div", grid);
    if (game.isInside([row, 0])) cells.setAttribute("role", "row");
    for (let column = -ring; column < game.width + ring; column++) {
      const letter = game.letter([row, column]).replace(".", "");
      const cell = add("span", cells, letter);
      cell.classList.toggle("wide", /\p{L}.*\p{L}/u.test(letter));
      if (game.isInside([row, column])) {
        cell.id = `cell${game.number([row, column])}`;
        cell.setAttribute("role", "gridcell");
      } else {
        cell.classList.add("ring");
        cell.setAttribute("aria-hidden", "true");
      }
    }
  }
}

function fitGrid() {
  zoomTo(LEAST_OPENING_CELL / fittingCell());
}
