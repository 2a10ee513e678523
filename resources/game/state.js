// What is being played, and the moves that change it.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @type {{puzzles: Puzzle[], texts: Record<string, Record<string, string>>, colours: string[],
 *   font: string | null, isPackage: boolean}}
 */
const data = JSON.parse(part("data").textContent || "");
const games = data.puzzles.map((puzzle) => new Game(puzzle));
const PAGE = `page-${games[0].puzzle.id}`;
const lesson = data.isPackage ? new Lesson([PAGE, ...data.puzzles.map((each) => each.id)]) : null;
/** @type {Store} */
const store = lesson || browserStore;

const state = {
  game: games[0],
  /** @type {Point[]} The line that is being drawn. */
  stroke: [],
  /** @type {Point[]} A line that has met an edge, which the next may go on from the other side. */
  unfinished: [],
  /** @type {Point} */
  cursor: [0, 0],
  // The word that hints are about.
  chosen: -1,
  news: "",
};

/** @type {(key: string, facts?: Record<string, string | number>) => string} */
function say(key, facts = {}) {
  const { language, leftwards } = state.game.puzzle;
  // Hebrew or Arabic letters are set apart, or they would reorder the sentence around them.
  return data.texts[language][key].replace(/\{(\w+)\}/g, (_, name) =>
    leftwards ? `\u2068${facts[name]}\u2069` : String(facts[name]),
  );
}

/** @param {Game} game */
function load(game) {
  game.progress.merge(store.read(game.puzzle.id), game.words);
}

/** @param {Game[]} changed */
function keep(changed = [state.game]) {
  for (const game of changed) {
    load(game);
    store.write(game.puzzle.id, game.progress.written(game.words));
  }
  if (lesson) lesson.report(games);
}

/** @param {Game[]} chosen A platform goes on knowing which words were shown, since they earn no mark. */
function startOver(chosen) {
  for (const game of chosen) {
    load(game);
    const { round, shown } = game.progress;
    game.progress = Object.assign(new Progress(game.words.length), { round: round + 1 }, lesson && { shown });
    game.drawn = {};
  }
  keep(chosen);
}

/** @param {Point} end The cell that was pointed at last. */
function submit(end) {
  const { game, stroke } = state;
  const whole = game.joined(state.unfinished, stroke);
  const others = game.puzzle.bends ? [] : game.runs(stroke[0], end);
  const [verdict, facts] = game.submit([...(whole ? [whole] : []), stroke, ...others]);
  state.unfinished = !facts.word && game.meetsEdge(whole || stroke) ? whole || stroke : [];
  state.news = (whole || stroke).length > 1 || facts.word ? say(verdict, facts) : "";
  if (verdict === "unlisted" && state.unfinished.length) state.news = say("goOn", facts);
  state.stroke = [];
  if (facts.word) keep();
}

/** @param {Point} point A tap, a click or the space bar. */
function tap(point) {
  const { game, stroke } = state;
  const begun = game.letter(point) === "." ? [] : [point];
  if (!stroke.length) {
    state.stroke = begun;
    const whole = begun.length && game.joined(state.unfinished, begun);
    if (whole && game.wordsOn(whole).length) submit(point);
  } else if (!game.puzzle.bends) {
    state.stroke = game.snapped(stroke[0], moved(point, stroke[0], -1));
    submit(point);
  } else if (game.number(point) === game.number(lastOf(stroke))) submit(point);
  else {
    // A word counts as soon as it is spelled. If it begins a longer one, its line goes on.
    const longer = game.extended(stroke, point) || begun;
    state.stroke = longer;
    if (longer.length && game.isNewWord(longer)) {
      submit(point);
      if (game.mayGoOn(longer)) state.stroke = longer;
    }
  }
}

function takeHint() {
  const { game, chosen } = state;
  const { hints, found, shown } = game.progress;
  const at = game.sought.includes(chosen)
    ? chosen
    : game.sought.reduce((best, each) => (hints[each] > hints[best] ? each : best));
  // One that is out of sight is shown again first, so that nobody gets more than they expect.
  hints[at] = Math.min(hints[at], DIRECTION) + Number(at === chosen || !hints[at]);
  if (hints[at] === WORD) [found[at], shown[at]] = [true, true];
  const news = found[at] ? say("found", { word: game.words[at].word }) : "";
  Object.assign(state, { chosen: at, news, stroke: [], unfinished: [] });
  keep();
}
