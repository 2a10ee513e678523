// The list, the news, the clock and the buttons beside the grid.

const chooser = /** @type {HTMLSelectElement} */ (part("chooser"));
const WAYS = ["E", "S", "W", "N", "SE", "SW", "NW", "NE"];
const MIRRORED_WAYS = ["W", "S", "E", "N", "SW", "SE", "NE", "NW"];
// The second tap of a double tap comes sooner, and answers no question.
const ANSWER_DELAY = 500;
const LONG_ENTRY = 18;

/** @returns {[string, string]} What the hint says, and what the grid shows of it, for a screen reader. */
function hintTexts() {
  const [{ game, chosen }, step] = [state, shownHint()];
  const [start, second] = game.place(chosen);
  /** @type {(row: number, column: number) => string} */
  const place = (row, column) => say("place", { row, column });
  const word = `${game.puzzle.pictures[chosen]}${game.puzzle.list[chosen] || ""}`;
  const lead = game.puzzle.leftwards ? `\u2068${word}\u2069` : word;
  if (step === AREA) {
    const [[top, bottom], [left, right]] = game.area(start);
    return [`${lead}\n${say("area")}`, `${place(top + 1, left + 1)} – ${place(bottom, right)}`];
  }
  const way = second ? STEPS.map(String).indexOf(String(moved(second, start, -1))) : -1;
  const runs = step === DIRECTION && way >= 0 && (game.puzzle.mirrored ? MIRRORED_WAYS : WAYS)[way];
  const said = runs ? say(game.puzzle.bends ? "direction" : runs) : say("firstLetter");
  return [
    `${lead}\n${said}`,
    `${place(start[0] + 1, start[1] + 1)}. ${runs && game.puzzle.bends ? say(runs) : ""}`,
  ];
}

/** @returns {string[]} */
function newsTexts() {
  const { game, stroke, news } = state;
  if (game.isWon)
    return [[say("done"), ...(game.message ? [`${say("message")} ${game.message}`] : [])].join("\n")];
  if (stroke.length) return [game.letters(stroke)];
  if (news) return [news];
  if (shownHint()) return hintTexts();
  return [game.progress.found.includes(true) ? "" : say(game.puzzle.bends ? "howToBend" : "how")];
}

function drawNews() {
  const [seen, heard] = newsTexts();
  part("news").textContent = seen;
  part("news").className = state.game.isWon || state.stroke.length ? "strong" : "";
  part("heard").textContent = heard || "";
}

function drawList() {
  const { game, chosen } = state;
  for (const button of part("list").querySelectorAll("button")) {
    const at = Number(button.value);
    const [isFound, { solved }, text] = [game.progress.found[at], game.words[at], game.puzzle.list[at]];
    button.classList.toggle("found", isFound);
    button.setAttribute("aria-pressed", String(at === chosen));
    button.setAttribute(
      "aria-label",
      isFound ? say("found", { word: solved }) : text || game.puzzle.pictures[at],
    );
    /** @type {Element} */ (button.lastChild).textContent = isFound ? solved : text;
  }
}

function drawClock() {
  const { seconds } = state.game.progress;
  part("clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function draw() {
  const [total, left] = [state.game.asked.length, state.game.sought.length];
  for (const each of [drawInk, drawCells, drawList, drawNews, drawClock]) each();
  part("count").textContent = say("count", { found: total - left, total });
  Object.assign(part("bar"), { max: total || 1, value: total - left });
  // No button comes or goes, so none slides under a finger.
  Object.assign(part("hint"), { disabled: !left });
  Object.assign(part("next"), {
    disabled: state.game === games[games.length - 1],
    className: left ? "" : "main",
  });
  games.forEach((each, at) => {
    chooser.options[at].text = `${each.puzzle.title}${each.isWon ? " ✓" : ""}`;
  });
}

function buildList() {
  const [list, { game }] = [part("list"), state];
  list.textContent = "";
  list.setAttribute("aria-label", say("list"));
  list.dir = game.puzzle.leftwards ? "rtl" : "ltr";
  list.className = game.puzzle.list.some((text) => text && text.length > LONG_ENTRY) ? "long" : "";
  game.puzzle.list.forEach((text, at) => {
    if (text === null) return;
    const button = add("button", add("li", list));
    Object.assign(button, { id: `word${at}`, value: at, disabled: !game.asked.includes(at) });
    if (game.puzzle.pictures[at]) add("span", button, game.puzzle.pictures[at]).className = "picture";
    Object.assign(add("span", button), { dir: "auto", lang: game.puzzle.script });
    button.style.setProperty("--colour", data.colours[game.words[at].colour]);
    button.onclick = () => {
      Object.assign(state, { chosen: state.chosen === at ? -1 : at, news: "" });
      draw();
    };
  });
}

/** @param {number} index */
function openPuzzle(index) {
  const game = games[index];
  Object.assign(state, { game, stroke: [], unfinished: [], cursor: [0, 0], chosen: -1, news: "" });
  load(game);
  chooser.selectedIndex = index;
  store.write(PAGE, String(index));
  part("game").lang = game.puzzle.language;
  part("title").textContent = game.puzzle.title;
  part("notes").textContent = game.puzzle.notes.join(" ");
  part("keys").textContent = say(game.puzzle.bends ? "keysToBend" : "keys");
  for (const id of ["hint", "next", "startOver", "print"]) part(id).textContent = say(id);
  chooser.setAttribute("aria-label", say("puzzle"));
  document.querySelectorAll(".sheet").forEach((sheet, at) => {
    sheet.classList.toggle("open", at === index);
  });
  buildGrid();
  buildList();
  draw();
  fitGrid();
}

/** @param {number} index */
function turnTo(index) {
  keep();
  openPuzzle(index);
}

/** @type {(button: string, question: string, answers: [string, () => void][]) => void} A frame may forbid dialogs. */
function ask(button, question, answers) {
  const [box, asked] = [part("answers"), Date.now()];
  const close = () => {
    part("question").hidden = true;
    part(button).focus();
  };
  part("asked").textContent = question;
  box.textContent = "";
  for (const [key, act] of [...answers, /** @type {[string, () => void]} */ (["cancel", () => {}])]) {
    add("button", box, say(key)).onclick = () => {
      if (Date.now() - asked < ANSWER_DELAY) return;
      close();
      act();
    };
  }
  part("question").onkeydown = (event) => {
    if (event.key === "Escape") close();
  };
  part("question").hidden = false;
  /** @type {HTMLElement} */ (box.lastChild).focus();
}

/** @type {(act: (whole: boolean) => void, one: string) => [string, () => void][]} */
function thisOrAll(act, one) {
  if (games.length < 2) return [[one, () => act(false)]];
  return [
    ["thisPuzzle", () => act(false)],
    ["wholeBook", () => act(true)],
  ];
}

/** @param {boolean} whole */
function printSheets(whole) {
  part("sheets").className = whole ? "whole" : "";
  print();
}

/** @param {boolean} whole */
function beginAgain(whole) {
  startOver(whole ? games : [state.game]);
  openPuzzle(whole ? 0 : games.indexOf(state.game));
}

part("hint").onclick = () => {
  takeHint();
  draw();
  bringIntoView(state.game.place(state.chosen)[0]);
  part("list").scrollTop = part(`word${state.chosen}`).offsetTop;
};
part("startOver").onclick = () => ask("startOver", say("sure"), thisOrAll(beginAgain, "startOver"));
part("print").onclick = () =>
  games[1] ? ask("print", say("print"), thisOrAll(printSheets, "print")) : print();
part("next").onclick = () => {
  turnTo(games.indexOf(state.game) + 1);
  grid.focus();
};
chooser.onchange = () => turnTo(chooser.selectedIndex);
