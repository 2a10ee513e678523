// The rules of the game, which are those of core/play. The same cases test both.
// These scripts are joined into one. They keep to what iOS 12 knows, which `.ci/game` checks.

/**
 * @typedef {[number, number]} Point A row and a column. Beyond the grid, it stands for the cell that it wraps to.
 * @typedef {{word: string, solved: string, forms: string[], own: number, colour: number, rank: number}} Word
 * @typedef {{rows: string[][], words: Word[], message: string}} Hidden
 * @typedef {{id: string, title: string, notes: string[], language: string, script: string, wrap: boolean,
 *   bends: string | null, filled: boolean, mirrored: boolean, leftwards: boolean, list: (string | null)[],
 *   pictures: string[], hidden: string}} Puzzle
 */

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
const MOST_STEPS = 300000;

/** @type {(from: Point, step: Point, times?: number) => Point} */
const moved = (from, step, times = 1) => [from[0] + step[0] * times, from[1] + step[1] * times];

/** @type {(from: Point, step: Point, length: number) => Point[]} */
const line = (from, step, length) => Array.from({ length }, (_, at) => moved(from, step, at));

/** @type {(value: number, size: number) => number} */
const modulo = (value, size) => ((value % size) + size) % size;

/** @type {(path: Point[]) => Point} */
const lastOf = (path) => path[path.length - 1];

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
    this.progress = new Progress(this.words.length);
    /** @type {Record<number, Point[]>} Where the player has drawn each word during this visit. */
    this.drawn = {};
  }

  get sought() {
    return this.asked.filter((at) => !this.progress.found[at]);
  }

  get isWon() {
    return this.asked.length > 0 && !this.sought.length;
  }

  /** @type {(point: Point) => Point} */
  cell([row, column]) {
    return [modulo(row, this.height), modulo(column, this.width)];
  }

  /** @param {Point} point */
  number(point) {
    return this.cell(point)[0] * this.width + this.cell(point)[1];
  }

  /** @param {Point[]} path */
  numbers(path) {
    return path.map((each) => this.number(each));
  }

  /** @param {Point[]} path */
  isInside(...path) {
    return path.every((each) => String(each) === String(this.cell(each)));
  }

  /** @param {Point} point */
  letter(point) {
    const [row, column] = this.cell(point);
    return this.puzzle.wrap || this.isInside(point) ? this.rows[row][column] : ".";
  }

  /** @param {Point[]} path */
  letters(path) {
    return path.map((each) => this.letter(each)).join("");
  }

  /** @param {Point[]} path */
  cellsOf(path) {
    return String(this.numbers(path).sort());
  }

  /** @type {(at: number, path: Point[]) => boolean} */
  spells(at, path) {
    return (
      this.words[at].forms.includes(this.letters(path)) && new Set(this.numbers(path)).size === path.length
    );
  }

  /** @param {number} at The word's own place, which the page finds for itself. */
  place(at) {
    if (this.places.has(at)) return /** @type {Point[]} */ (this.places.get(at));
    const { forms, own } = this.words[at];
    /** @type {Map<string, Point[]>} */
    const seen = new Map();
    let effort = MOST_STEPS;
    /** @type {(path: Point[], steps: Point[], found: Point[][]) => void} */
    const follow = (path, steps, found) => {
      const [text, last] = [this.letters(path), lastOf(path)];
      if (!forms.some((form) => form.startsWith(text)) || effort-- < 0) return;
      if (this.numbers(path.slice(0, -1)).includes(this.number(last))) return;
      if (forms.includes(text)) found.push(path);
      else
        for (const step of steps)
          follow([...path, moved(last, step)], this.puzzle.bends ? steps : [step], found);
    };
    for (let number = 0; number < this.height * this.width && seen.size <= own; number++) {
      /** @type {Point[][]} */
      const found = [];
      follow([[Math.floor(number / this.width), number % this.width]], this.steps, found);
      if (!this.puzzle.bends) found.sort((a, b) => Number(this.isInside(...b)) - Number(this.isInside(...a)));
      for (const path of found) if (!seen.has(this.cellsOf(path))) seen.set(this.cellsOf(path), path);
    }
    const paths = [...seen.values()];
    this.places.set(at, paths[own] || paths[0] || []);
    return /** @type {Point[]} */ (this.places.get(at));
  }

  /** @type {(from: Point, offset: Point) => Point[]} In the nearest of the eight directions. */
  snapped(from, offset) {
    /** @param {Point} step */
    const reach = (step) => (step[0] * offset[0] + step[1] * offset[1]) / Math.hypot(...step);
    const step = STEPS.reduce((best, each) => (reach(each) > reach(best) ? each : best));
    const path = line(from, step, Math.round(reach(step) / Math.hypot(...step)) + 1);
    const numbers = this.numbers(path);
    // It ends at the edge of the grid or of its shape, and before a cell would come twice.
    const end = path.findIndex((each, at) => numbers.indexOf(numbers[at]) < at || this.letter(each) === ".");
    return end < 0 ? path : path.slice(0, Math.max(1, end));
  }

  /** @type {(from: Point, to: Point) => Point[][]} On a torus there may be several lines between two cells. */
  runs(from, to) {
    const longest = this.puzzle.wrap ? this.height * this.width : Math.max(this.height, this.width);
    const lines = STEPS.map((step) => line(from, step, longest));
    const cut = lines.map((path) => path.slice(0, this.numbers(path).indexOf(this.number(to)) + 1));
    return cut.filter((path) => path.length).sort((a, b) => a.length - b.length);
  }

  /** @type {(path: Point[], to: Point) => Point[] | null} A step on, or back along a path that bends. */
  extended(path, to) {
    const numbers = this.numbers(path);
    if (numbers.includes(this.number(to))) return path.slice(0, numbers.indexOf(this.number(to)) + 1);
    const last = lastOf(path);
    const run = this.runs(last, to).find(
      (each) =>
        this.steps.some((step) => String(moved(last, step)) === String(each[1])) &&
        (each.length === 2 || this.isInside(...each)),
    );
    const onward = run ? run.slice(1) : [];
    return run && onward.every((each) => this.letter(each) !== "." && !numbers.includes(this.number(each)))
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

  /** @type {(first: Point[], second: Point[]) => Point[] | null} One line, if the second goes on over an edge. */
  joined(first, second) {
    const longer = first.length > 1 ? first : second;
    if (!this.puzzle.wrap || !first.length || longer.length < 2) return null;
    const step = moved(longer[1], longer[0], -1);
    const numbers = this.numbers(line(first[0], step, first.length + second.length));
    const start = numbers.indexOf(this.number(second[0]));
    const whole = line(first[0], step, start + second.length);
    const goesOn = start > 0 && String(numbers.slice(start, whole.length)) === String(this.numbers(second));
    return goesOn && !this.isInside(...whole) ? whole : null;
  }

  /** @param {Point[]} path Whether a straight line would wrap if it went on. */
  meetsEdge(path) {
    const onward = path.length > 1 && moved(lastOf(path), moved(path[1], path[0], -1));
    return this.puzzle.wrap && !this.puzzle.bends && onward && !this.isInside(...path, onward);
  }

  /** @param {Point[]} path The words that it is. It is read backwards only if it spells none forwards. */
  wordsOn(path) {
    const every = [...this.words.keys()];
    const ways = [path, [...path].reverse()];
    const spelled = ways.map((way) => every.filter((at) => this.spells(at, way))).find((each) => each.length);
    return (spelled || every).filter((at) => ways.some((way) => this.counts(at, way)));
  }

  /** @type {(meanings: Point[][]) => [string, Record<string, string>]} What there is to say of a move. */
  submit(meanings) {
    for (const path of meanings) {
      const found = this.wordsOn(path).filter((at) => !this.progress.found[at]);
      for (const at of found) {
        this.progress.found[at] = true;
        const way = [path, [...path].reverse()].find((each) => this.spells(at, each));
        if (way) this.drawn[at] = way;
      }
      if (found.length)
        return [this.asked.includes(found[0]) ? "found" : "bonus", { word: this.words[found[0]].word }];
    }
    const ways = [meanings[0], [...meanings[0]].reverse()];
    const spelled = [...this.words.keys()].filter((at) => ways.some((path) => this.spells(at, path)));
    const known = spelled.some((at) => this.progress.found[at]) ? "again" : "elsewhere";
    return [spelled.length ? known : "unlisted", { letters: this.letters(meanings[0]) }];
  }

  /** @param {Point[]} path Whether it is a word that is still to be found. */
  isNewWord(path) {
    return this.wordsOn(path).some((at) => !this.progress.found[at] && this.spells(at, path));
  }

  /** @param {Point[]} path Whether it is the beginning of a longer word that is still to be found. */
  mayGoOn(path) {
    const [text, open] = [this.letters(path), this.words.filter((_, at) => !this.progress.found[at])];
    return open.some((word) => word.forms.some((form) => form.startsWith(text) && form !== text));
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
