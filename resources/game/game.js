// Plays the puzzles in #data. Its rules are those of core/play, and the same cases test both.

/**
 * @typedef {[number, number]} Point A row and a column. Beyond the grid, it stands for the cell that it wraps to.
 * @typedef {{word: string, solved: string, forms: string[], own: number, colour: number}} Word
 * @typedef {{rows: string[][], words: Word[], message: string}} Hidden
 * @typedef {{id: string, title: string, notes: string[], labels: string[], language: string, wrap: boolean,
 *   bends: string | null, filled: boolean, mirrored: boolean, leftwards: boolean, list: (string | null)[],
 *   hidden: string}} Puzzle
 * @typedef {{found: Record<string, Point[]>, hints: Record<string, number>, seconds: number}} Progress
 */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{puzzles: Puzzle[], texts: Record<string, Record<string, string>>, colours: string[], font: string | null}} */
const data = JSON.parse(part("data").textContent ?? "");

/** @type {Point[]} In the order in which occurrences are counted. */
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];
const [AREA, FIRST_LETTER, DIRECTION, WORD] = [1, 2, 3, 4];
// In cells: how near its centre a drag must come, so that a slanting step does not catch the cell beside it.
const NEAR = 0.44;
const MOST_STEPS = 300000;
const STROKE_COLOUR = 4;
const COMPACT_ROWS = 18;

/** @type {(from: Point, step: Point, times?: number) => Point} */
const moved = (from, step, times = 1) => [from[0] + step[0] * times, from[1] + step[1] * times];

/** @type {(from: Point, step: Point, length: number) => Point[]} */
const line = (from, step, length) => Array.from({ length }, (_, at) => moved(from, step, at));

/** @type {(value: number, size: number) => number} */
const modulo = (value, size) => ((value % size) + size) % size;

/** @type {(tag: string, parent: Element, text?: string) => HTMLElement} */
function add(tag, parent, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

/** @type {(key: string, value?: string) => string | null} Storage may be forbidden, or full. */
function stored(key, value) {
  try {
    if (value) localStorage.setItem(`wordsearch-${key}`, value);
    return localStorage.getItem(`wordsearch-${key}`);
  } catch {
    return null;
  }
}

class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const bytes = Uint8Array.from(
      atob(puzzle.hidden),
      (each, at) => each.charCodeAt(0) ^ ((at * at * 7 + at * 31 + 90) % 256),
    );
    /** @type {Hidden} */
    const hidden = JSON.parse(new TextDecoder().decode(bytes));
    this.puzzle = puzzle;
    this.rows = hidden.rows;
    this.words = hidden.words;
    this.message = hidden.message;
    this.height = this.rows.length;
    this.width = this.rows[0].length;
    this.steps = STEPS.slice(0, puzzle.bends === "square" ? 4 : 8);
    this.asked = [...this.words.keys()].filter(
      (at) => puzzle.list[at] !== null && this.words[at].forms.length,
    );
    /** @type {Map<number, Point[]>} */
    this.places = new Map();
    /** @type {Progress} */
    this.progress = { found: {}, hints: {}, seconds: 0 };
    this.merge();
  }

  /** Takes up what an earlier visit, or another tab, has found. */
  merge() {
    try {
      /** @type {Progress} */
      const kept = JSON.parse(stored(this.puzzle.id) ?? "");
      const found = Object.entries(kept.found).filter(([at, path]) => this.spells(Number(at), path));
      this.progress = {
        found: { ...Object.fromEntries(found), ...this.progress.found },
        hints: { ...kept.hints, ...this.progress.hints },
        seconds: Math.max(Number(kept.seconds) || 0, this.progress.seconds),
      };
    } catch {
      // There is none, or it is damaged.
    }
  }

  keep(afresh = false) {
    if (afresh) this.progress = { found: {}, hints: {}, seconds: 0 };
    else this.merge();
    stored(this.puzzle.id, JSON.stringify(this.progress));
  }

  get sought() {
    return this.asked.filter((at) => !this.progress.found[at]);
  }

  /** @type {(point: Point) => Point} */
  cell = ([row, column]) => [modulo(row, this.height), modulo(column, this.width)];

  /** @type {(point: Point) => number} */
  number = (point) => this.cell(point)[0] * this.width + this.cell(point)[1];

  /** @type {(point: Point) => boolean} */
  isInside = (point) => String(point) === String(this.cell(point));

  /** @type {(point: Point) => string} */
  letter = (point) =>
    this.puzzle.wrap || this.isInside(point) ? this.rows[this.cell(point)[0]][this.cell(point)[1]] : ".";

  /** @type {(path: Point[]) => string} */
  letters = (path) => path.map(this.letter).join("");

  /** @type {(path: Point[]) => string} */
  cellsOf = (path) => String(path.map(this.number).sort());

  /** @type {(at: number, path: Point[]) => boolean} */
  spells = (at, path) =>
    this.words[at].forms.includes(this.letters(path)) && new Set(path.map(this.number)).size === path.length;

  /** @param {number} at The word's own place, which the page finds for itself. */
  place(at) {
    if (this.places.has(at)) return /** @type {Point[]} */ (this.places.get(at));
    const { forms, own } = this.words[at];
    /** @type {Map<string, Point[]>} */
    const seen = new Map();
    let effort = MOST_STEPS;
    /** @type {(path: Point[], steps: Point[], found: Point[][]) => void} */
    const follow = (path, steps, found) => {
      const [text, last] = [this.letters(path), path[path.length - 1]];
      if (!forms.some((form) => form.startsWith(text)) || effort-- < 0) return;
      if (path.slice(0, -1).map(this.number).includes(this.number(last))) return;
      if (forms.includes(text)) found.push(path);
      else
        for (const step of steps)
          follow([...path, moved(last, step)], this.puzzle.bends ? steps : [step], found);
    };
    for (let number = 0; number < this.height * this.width && seen.size <= own; number++) {
      /** @type {Point[][]} */
      const found = [];
      follow([[Math.floor(number / this.width), number % this.width]], this.steps, found);
      if (!this.puzzle.bends)
        found.sort((a, b) => Number(b.every(this.isInside)) - Number(a.every(this.isInside)));
      for (const path of found) if (!seen.has(this.cellsOf(path))) seen.set(this.cellsOf(path), path);
    }
    const paths = [...seen.values()];
    this.places.set(at, paths[own] ?? paths[0] ?? []);
    return /** @type {Point[]} */ (this.places.get(at));
  }

  /** @type {(from: Point, offset: Point) => Point[]} In the nearest of the eight directions. */
  snapped(from, offset) {
    /** @param {Point} step */
    const reach = (step) => (step[0] * offset[0] + step[1] * offset[1]) / Math.hypot(...step);
    const step = STEPS.reduce((best, each) => (reach(each) > reach(best) ? each : best));
    const path = line(from, step, Math.round(reach(step) / Math.hypot(...step)) + 1);
    const numbers = path.map(this.number);
    return path.filter(
      (each, at) => numbers.indexOf(numbers[at]) === at && (this.puzzle.wrap || this.isInside(each)),
    );
  }

  /** @type {(from: Point, to: Point) => Point[][]} On a torus there may be several lines between two cells. */
  runs(from, to) {
    const longest = this.puzzle.wrap ? this.height * this.width : Math.max(this.height, this.width);
    const lines = STEPS.map((step) => line(from, step, longest));
    const cut = lines.map((path) => path.slice(0, path.map(this.number).indexOf(this.number(to)) + 1));
    return cut.filter((path) => path.length).sort((a, b) => a.length - b.length);
  }

  /** @type {(path: Point[], to: Point) => Point[] | null} A step on, or back along a path that bends. */
  extended(path, to) {
    const numbers = path.map(this.number);
    if (numbers.includes(this.number(to))) return path.slice(0, numbers.indexOf(this.number(to)) + 1);
    const last = path[path.length - 1];
    const run = this.runs(last, to).find(
      (each) =>
        this.steps.some((step) => String(moved(last, step)) === String(each[1])) &&
        (each.length === 2 || each.every(this.isInside)),
    );
    const onward = run?.slice(1);
    return onward?.every((each) => this.letter(each) !== "." && !numbers.includes(this.number(each)))
      ? [...path, ...onward]
      : null;
  }

  /** @type {(at: number, path: Point[]) => boolean} */
  counts(at, path) {
    if (!this.puzzle.bends || !this.words[at].forms.length) return this.spells(at, path);
    return (
      (!this.puzzle.filled && this.spells(at, path)) || this.cellsOf(path) === this.cellsOf(this.place(at))
    );
  }

  /** @type {(meanings: Point[][]) => [string, Record<string, string>]} What there is to say of a move. */
  submit(meanings) {
    const ways = meanings.flatMap((path) => [path, [...path].reverse()]);
    const every = [...this.words.keys()];
    for (const path of ways) {
      const found = every.filter((at) => !this.progress.found[at] && this.counts(at, path));
      for (const at of found) this.progress.found[at] = this.spells(at, path) ? path : this.place(at);
      if (found.length) {
        this.keep();
        return [this.asked.includes(found[0]) ? "found" : "bonus", { word: this.words[found[0]].word }];
      }
    }
    const spelled = every.filter((at) => ways.slice(0, 2).some((path) => this.spells(at, path)));
    const verdict = !spelled.length
      ? "unlisted"
      : spelled.some((at) => this.progress.found[at])
        ? "again"
        : "elsewhere";
    return [verdict, { letters: this.letters(meanings[0]) }];
  }

  /** @param {Point[]} path Whether it is a word to find, and the beginning of no other. */
  isWhole(path) {
    const [text, open] = [this.letters(path), this.words.filter((_, at) => !this.progress.found[at])];
    const forms = open.flatMap((word) => word.forms).filter((form) => form.startsWith(text));
    return forms.length > 0 && forms.every((form) => form === text);
  }

  /** @param {Point} start The grid is cut into fixed areas, so one says nothing of where in it the word begins. */
  area(start) {
    return [this.height, this.width].map((size, axis) => {
      const count = Math.max(1, Math.floor(size / Math.min(Math.max(Math.floor(size / 3), 3), 10)));
      const index = Math.floor(((start[axis] + 1) * count - 1) / size);
      return [Math.floor((index * size) / count), Math.floor(((index + 1) * size) / count)];
    });
  }
}

const games = data.puzzles.map((puzzle) => new Game(puzzle));
const [grid, ink, chooser] = [part("grid"), part("ink"), /** @type {HTMLSelectElement} */ (part("chooser"))];
let game = games[0];
/** @type {Point[]} The line that is being drawn. */
let stroke = [];
/** @type {Point} */
let cursor = [0, 0];
/** @type {{point: Point, dragged: boolean} | null} */
let press = null;
let chosen = -1;
let news = "";

/** @type {(key: string, facts?: Record<string, string | number>) => string} */
const say = (key, facts = {}) =>
  data.texts[game.puzzle.language][key].replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));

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
  const laps = new Map(path.map((each) => moved(game.cell(each), each, -1)).map((lap) => [String(lap), lap]));
  const width = game.puzzle.bends ? 0.67 : 0.74;
  for (const lap of laps.values()) {
    const points = path.map((each) => moved(each, lap));
    const d = `M${[points[0], ...points].map(([row, column]) => `${column} ${row}`).join("L")}`;
    const id = `outline-${ink.childElementCount}`;
    const mask = shape("mask", {
      id,
      maskUnits: "userSpaceOnUse",
      x: -2,
      y: -2,
      width: game.width + 4,
      height: game.height + 4,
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
    if (game.puzzle.bends)
      for (let at = 1; at < points.length; at++) arrow(points[at - 1], points[at], 0.075, colour);
  }
}

function drawInk() {
  const { found, hints } = game.progress;
  ink.replaceChildren();
  for (const [at, path] of Object.entries(found)) ribbon(path, data.colours[game.words[Number(at)].colour]);
  const [step, accent] = [found[chosen] ? 0 : hints[chosen], data.colours[STROKE_COLOUR]];
  const [start, second] = step ? game.place(chosen) : [];
  if (start && step === AREA) {
    const [[top, bottom], [left, right]] = game.area(start);
    shape("rect", {
      x: left - 0.5,
      y: top - 0.5,
      width: right - left,
      height: bottom - top,
      rx: 0.15,
      fill: "#4a97ee44",
    });
  } else if (start) {
    ribbon([start], accent);
    if (step >= DIRECTION && second) arrow(start, second, 0.16, accent);
  }
  if (stroke.length) ribbon(stroke, accent);
}

function status() {
  if (stroke.length) return game.letters(stroke);
  if (game.asked.length && !game.sought.length)
    return [say("done"), ...(game.message ? [say("message"), game.message] : [])].join("\n");
  const step = game.progress.found[chosen] ? 0 : Math.min(game.progress.hints[chosen] ?? 0, DIRECTION);
  const advice = { [AREA]: "area", [FIRST_LETTER]: "firstLetter", [DIRECTION]: "direction" }[step];
  return (
    news ||
    (advice
      ? say(advice)
      : Object.keys(game.progress.found).length
        ? ""
        : say(game.puzzle.bends ? "howToBend" : "how"))
  );
}

/** @param {boolean} blank As it is printed. */
function drawList(blank = false) {
  for (const button of part("list").querySelectorAll("button")) {
    const at = Number(button.value);
    const isFound = !blank && at in game.progress.found;
    button.classList.toggle("found", isFound);
    button.setAttribute("aria-pressed", String(at === chosen));
    button.setAttribute(
      "aria-label",
      isFound ? say("found", { word: game.words[at].solved }) : (game.puzzle.list[at] ?? ""),
    );
    button.children[0].textContent = isFound ? game.words[at].solved : game.puzzle.list[at];
  }
}

function drawClock() {
  const seconds = game.progress.seconds;
  part("clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function draw() {
  const [total, left] = [game.asked.length, game.sought.length];
  drawInk();
  drawList();
  drawClock();
  part("count").textContent = say("count", { found: total - left, total });
  Object.assign(part("bar"), { max: total || 1, value: total - left });
  part("news").textContent = status();
  part("news").className = stroke.length || !left ? "strong" : "";
  part("hint").hidden = !left;
  part("next").hidden = left > 0 || game === games[games.length - 1];
  const covered = new Set(
    !left && game.message ? game.words.flatMap((_, at) => game.place(at)).map(game.number) : [],
  );
  for (const cell of grid.querySelectorAll("[role=gridcell]")) {
    const number = Number(cell.id.slice("cell".length));
    cell.classList.toggle("cursor", number === game.number(cursor));
    cell.classList.toggle("lit", covered.size > 0 && !covered.has(number) && cell.textContent !== "");
  }
  grid.setAttribute("aria-activedescendant", `cell${game.number(cursor)}`);
  for (const [at, each] of games.entries())
    chooser.options[at].text = `${each.puzzle.title}${each.sought.length ? "" : " ✓"}`;
}

function buildGrid() {
  const [ring, { mirrored }] = [Number(game.puzzle.wrap), game.puzzle];
  const [rows, columns] = [game.height + 2 * ring, game.width + 2 * ring];
  part("board").style.cssText = `--rows: ${rows}; --columns: ${columns}`;
  // On a phone it stays in view while the list scrolls, if it leaves room for that.
  part("stage").className = rows <= Math.min(columns + 1, COMPACT_ROWS) ? "compact" : "";
  part("board").dir = mirrored ? "rtl" : "ltr";
  ink.setAttribute("viewBox", `${-0.5 - ring} ${-0.5 - ring} ${columns} ${rows}`);
  ink.style.transform = mirrored ? "scaleX(-1)" : "";
  grid.replaceChildren();
  grid.setAttribute("aria-label", say("grid"));
  for (let row = -ring; row < game.height + ring; row++) {
    const cells = add("div", grid);
    if (game.isInside([row, 0])) cells.setAttribute("role", "row");
    else cells.className = "edge";
    for (let column = -ring; column < game.width + ring; column++) {
      const letter = game.letter([row, column]).replace(".", "");
      const cell = add("span", cells, letter);
      cell.classList.toggle("wide", /\p{L}.*\p{L}/u.test(letter));
      if (game.isInside([row, column])) {
        cell.id = `cell${game.number([row, column])}`;
        cell.setAttribute("role", "gridcell");
        cell.setAttribute("aria-label", say("cell", { letter, row: row + 1, column: column + 1 }));
      } else {
        cell.classList.add("ring");
        cell.setAttribute("aria-hidden", "true");
      }
    }
  }
}

function buildList() {
  const list = part("list");
  list.replaceChildren();
  list.setAttribute("aria-label", say("list"));
  list.dir = game.puzzle.leftwards ? "rtl" : "ltr";
  list.className = game.puzzle.list.some((text) => text && text.length > 18) ? "long" : "";
  for (const [at, text] of game.puzzle.list.entries()) {
    if (text === null) continue;
    const button = Object.assign(add("button", add("li", list)), {
      value: at,
      disabled: !game.asked.includes(at),
    });
    add("span", button).dir = "auto";
    button.style.setProperty("--colour", data.colours[game.words[at].colour]);
    button.onclick = () => {
      [chosen, news] = [chosen === at ? -1 : at, ""];
      draw();
    };
  }
}

/** @param {number} index */
function open(index) {
  [game, stroke, cursor, chosen, news] = [games[index], [], [0, 0], -1, ""];
  chooser.selectedIndex = index;
  stored(`page-${games[0].puzzle.id}`, String(index));
  part("game").lang = game.puzzle.language;
  part("title").textContent = game.puzzle.title;
  part("notes").replaceChildren();
  part("labels").replaceChildren();
  for (const note of game.puzzle.notes) add("p", part("notes"), note).dir = "auto";
  for (const label of game.puzzle.labels.filter(Boolean)) add("span", part("labels"), label);
  for (const id of ["hint", "next", "startOver", "print"]) part(id).textContent = say(id);
  chooser.setAttribute("aria-label", say("puzzle"));
  buildGrid();
  buildList();
  draw();
}

/** @param {Point} end The cell that was pointed at last. */
function submit(end) {
  const [verdict, facts] = game.submit(game.puzzle.bends ? [stroke] : [stroke, ...game.runs(stroke[0], end)]);
  news = stroke.length > 1 || facts.word ? say(verdict, facts) : "";
  stroke = [];
}

/** @param {Point} point A tap, a click or the space bar. */
function tap(point) {
  if (!stroke.length) stroke = game.letter(point) === "." ? [] : [point];
  else if (!game.puzzle.bends) {
    stroke = game.snapped(stroke[0], moved(point, stroke[0], -1));
    submit(point);
  } else if (game.number(point) === game.number(stroke[stroke.length - 1])) submit(point);
  else {
    stroke = game.extended(stroke, point) ?? (game.letter(point) === "." ? [] : [point]);
    if (stroke.length && game.isWhole(stroke)) submit(point);
  }
}

/** @type {(event: PointerEvent) => Point} With its fractions. */
function pointed(event) {
  const [box, ring] = [grid.getBoundingClientRect(), Number(game.puzzle.wrap)];
  const across = game.puzzle.mirrored ? box.right - event.clientX : event.clientX - box.left;
  const side = box.width / (game.width + 2 * ring);
  return [(event.clientY - box.top) / side - 0.5 - ring, across / side - 0.5 - ring];
}

/** @type {(place: Point) => Point} */
const nearest = (place) => [Math.round(place[0]) + 0, Math.round(place[1]) + 0];

grid.onpointerdown = (event) => {
  if (!event.isPrimary || event.button) return;
  grid.setPointerCapture(event.pointerId);
  press = { point: nearest(pointed(event)), dragged: false };
};

grid.onpointermove = (event) => {
  if (!press || !event.isPrimary) return;
  const [place, point] = [pointed(event), nearest(pointed(event))];
  if (!press.dragged) {
    if (String(point) === String(press.point) || game.letter(press.point) === ".") return;
    const goesOn =
      game.puzzle.bends &&
      stroke.length &&
      game.number(stroke[stroke.length - 1]) === game.number(press.point);
    [press.dragged, stroke] = [true, goesOn ? stroke : [press.point]];
  }
  if (!game.puzzle.bends) stroke = game.snapped(press.point, moved(place, press.point, -1));
  else if (Math.hypot(...moved(place, point, -1)) < NEAR && game.letter(point) !== ".")
    stroke = game.extended(stroke, point) ?? stroke;
  drawInk();
  Object.assign(part("news"), { textContent: status(), className: "strong" });
};

grid.onpointerup = (event) => {
  if (!press || !event.isPrimary) return;
  if (press.dragged) submit(nearest(pointed(event)));
  else tap(press.point);
  [cursor, press] = [game.cell(press.point), null];
  draw();
};

grid.onpointercancel = () => {
  [press, stroke] = [null, []];
  draw();
};

grid.onkeydown = (event) => {
  const right = game.puzzle.mirrored ? -1 : 1;
  /** @type {Record<string, Point>} */
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -right], ArrowRight: [0, right] };
  if (event.key in steps) {
    const next = moved(cursor, steps[event.key]);
    if (game.puzzle.wrap || game.isInside(next)) cursor = next;
    if (stroke.length && !game.puzzle.bends) stroke = game.snapped(stroke[0], moved(cursor, stroke[0], -1));
    else if (stroke.length && game.puzzle.bends === "square")
      stroke = game.extended(stroke, cursor) ?? stroke;
    part(`cell${game.number(cursor)}`).scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (event.key === " " || event.key === "Enter") tap(cursor);
  else if (event.key === "Escape") stroke = [];
  else return;
  event.preventDefault();
  draw();
};

part("hint").onclick = () => {
  const { hints, found } = game.progress;
  const at = game.sought.includes(chosen)
    ? chosen
    : game.sought.reduce((best, each) => ((hints[each] ?? 0) > (hints[best] ?? 0) ? each : best));
  // One that is out of sight is shown again first, so that nobody gets more than they expect.
  hints[at] = Math.min(hints[at] ?? 0, DIRECTION) + Number(at === chosen || !hints[at]);
  if (hints[at] === WORD) found[at] = game.place(at);
  [chosen, news, stroke] = [at, "", []];
  game.keep();
  draw();
};

// A frame may forbid dialogs, so the button itself asks.
part("startOver").onclick = () => {
  if (
    game.sought.length &&
    game.sought.length < game.asked.length &&
    part("startOver").textContent !== say("sure")
  ) {
    part("startOver").textContent = say("sure");
    return;
  }
  game.keep(true);
  open(games.indexOf(game));
};

part("startOver").onblur = () => {
  part("startOver").textContent = say("startOver");
};
part("next").onclick = () => open(games.indexOf(game) + 1);
part("print").onclick = () => print();
chooser.onchange = () => open(chooser.selectedIndex);
addEventListener("beforeprint", () => drawList(true));
addEventListener("afterprint", () => drawList());
addEventListener("pagehide", () => game.keep());
setInterval(() => {
  if (!document.hidden && game.sought.length) game.progress.seconds++;
  drawClock();
}, 1000);

if (data.font) document.documentElement.style.fontFamily = `${JSON.stringify(data.font)}, sans-serif`;
for (const _ of games) add("option", chooser);
chooser.hidden = games.length < 2;
part("game").hidden = false;
const lastPage = Number(stored(`page-${games[0].puzzle.id}`));
open(lastPage in games ? lastPage : 0);
