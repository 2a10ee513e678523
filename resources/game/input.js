// Fingers, the mouse and the keys. One finger draws, and two pan and zoom. iOS 12 has no pointer events.

/** @typedef {{clientX: number, clientY: number}} Spot */

// In cells: how near its centre a drag must come, so that a slanting step does not catch the cell beside it.
const NEAR = 0.44;
const WHEEL_TO_DOUBLE = 200;
/** @type {{point: Point, dragged: boolean} | null} */
let press = null;
/** @type {{x: number, y: number, apart: number} | null} Where two fingers last were. */
let pinch = null;

/** @type {(spot: Spot) => Point} With its fractions. */
function pointed(spot) {
  const [box, { wrap, mirrored }] = [grid.getBoundingClientRect(), state.game.puzzle];
  const across = mirrored ? box.right - spot.clientX : spot.clientX - box.left;
  const side = box.width / extent()[1];
  return moved([(spot.clientY - box.top) / side, across / side], [-1, -1], 0.5 + Number(wrap));
}

/** @type {(place: Point) => Point} */
const nearest = (place) => [Math.round(place[0]) + 0, Math.round(place[1]) + 0];

/** @param {Spot} spot */
function begin(spot) {
  grid.classList.remove("keyed");
  press = { point: nearest(pointed(spot)), dragged: false };
}

/** @param {Spot} spot */
function drag(spot) {
  if (!press) return;
  const [{ game, stroke }, place, point] = [state, pointed(spot), nearest(pointed(spot))];
  if (!press.dragged) {
    if (String(point) === String(press.point) || game.letter(press.point) === ".") return;
    const goesOn =
      game.puzzle.bends && stroke.length && game.number(lastOf(stroke)) === game.number(press.point);
    // A letter that was tapped may be all that a word has before the edge.
    if (stroke.length === 1 && !game.puzzle.bends) state.unfinished = stroke;
    [press.dragged, state.stroke] = [true, goesOn ? stroke : [press.point]];
  }
  if (!game.puzzle.bends) state.stroke = game.snapped(press.point, moved(place, press.point, -1));
  else if (Math.hypot(...moved(place, point, -1)) < NEAR && game.letter(point) !== ".")
    state.stroke = game.extended(state.stroke, point) || state.stroke;
  drawInk();
  drawNews();
}

/** @param {Spot} spot */
function release(spot) {
  if (!press) return;
  if (press.dragged) submit(nearest(pointed(spot)));
  else tap(press.point);
  [state.cursor, press] = [state.game.cell(press.point), null];
  draw();
}

function letGo() {
  if (press && press.dragged) state.stroke = [];
  press = null;
  draw();
}

/** @param {TouchList} touches */
function panAndZoom(touches) {
  const [one, other] = [touches[0], touches[1]];
  const [x, y] = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
  const apart = Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
  if (pinch) {
    zoomTo((zoom * apart) / pinch.apart, pinch.x, pinch.y);
    stage.scrollLeft += pinch.x - x;
    stage.scrollTop += pinch.y - y;
  }
  pinch = { x, y, apart };
}

/** @param {TouchEvent} event */
function touch(event) {
  if (event.cancelable) event.preventDefault();
  if (event.type !== "touchmove") pinch = null;
  if (event.touches.length > 1 || event.type === "touchcancel") {
    if (press) letGo();
    if (event.touches.length > 1) panAndZoom(event.touches);
  } else if (event.type === "touchstart") begin(event.touches[0]);
  else if (event.type === "touchmove") drag(event.touches[0]);
  else release(event.changedTouches[0]);
}

/** @param {string} key Whether it means something. */
function takeKey(key) {
  const { game, stroke, cursor } = state;
  const right = game.puzzle.mirrored ? -1 : 1;
  /** @type {Record<string, Point>} */
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -right], ArrowRight: [0, right] };
  const onStroke = game.puzzle.bends ? game.numbers(stroke).indexOf(game.number(cursor)) : -1;
  if (key in steps) {
    const next = moved(cursor, steps[key]);
    if (game.puzzle.wrap || game.isInside(next)) state.cursor = next;
    if (stroke.length && !game.puzzle.bends)
      state.stroke = game.snapped(stroke[0], moved(state.cursor, stroke[0], -1));
  } else if (key === " " && onStroke >= 0) state.stroke = stroke.slice(0, onStroke);
  else if (key === "Enter" && stroke.length && game.puzzle.bends) submit(cursor);
  else if (key === " " || key === "Enter") tap(cursor);
  else if (key === "Backspace") {
    state.stroke = game.puzzle.bends ? stroke.slice(0, -1) : [];
    state.cursor = lastOf(state.stroke) || stroke[0] || cursor;
  } else if (key === "Escape") Object.assign(state, { stroke: [], unfinished: [] });
  else return false;
  return true;
}

for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]))
  stage.addEventListener(type, touch, { passive: false });
grid.onmousedown = (event) => (event.button ? null : begin(event));
addEventListener("mousemove", drag);
addEventListener("mouseup", release);
stage.addEventListener(
  "wheel",
  (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomTo(zoom * 2 ** (-event.deltaY / WHEEL_TO_DOUBLE), event.clientX, event.clientY);
  },
  { passive: false },
);
grid.onkeydown = (event) => {
  if (!takeKey(event.key)) return;
  event.preventDefault();
  draw();
  bringIntoView(state.cursor);
};
addEventListener("keydown", () => grid.classList.add("keyed"));
