// Brings the worksheet to life. This comes last, so a browser that fails before it still shows the worksheet.

function leave() {
  keep();
  if (lesson) lesson.finish();
}

addEventListener("resize", () => zoomTo(zoom));
addEventListener("pagehide", leave);
addEventListener("beforeunload", () => keep());
document.addEventListener("visibilitychange", () => keep());
addEventListener("storage", () => {
  load(state.game);
  draw();
});
setInterval(() => {
  if (!document.hidden && state.game.sought.length) state.game.progress.seconds++;
  drawClock();
}, 1000);

if (data.font) document.documentElement.style.fontFamily = `${JSON.stringify(data.font)}, sans-serif`;
for (const game of games) {
  load(game);
  add("option", chooser);
}
[chooser.hidden, part("next").hidden] = [games.length < 2, games.length < 2];
part("title").className = games.length < 2 ? "" : "unseen";
const lastPage = Number(store.read(PAGE));
openPuzzle(lastPage in games ? lastPage : 0);
document.documentElement.className = "live";
part("game").hidden = false;
fitGrid();
if (lesson) lesson.report(games);
