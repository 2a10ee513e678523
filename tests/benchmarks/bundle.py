"""The built bundle against a pip install, and against an empty window frozen the same way."""

import statistics
import subprocess
import sys
import time

from tests.benchmarks.processes import race
from tests.bundle.conftest import running, x_server
from tests.support import DATA, ROOT, headless

EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1140, 780)
window.show()
application.exec()
"""


def _times_to_paint(executable, environment, has_contents):
    """Until a line of the screen is no longer black, and until it has the blue of a button."""
    from PIL import ImageGrab

    def line():
        return [
            colour
            for _, colour in ImageGrab.grab((150, 100, 151, 500), xdisplay=environment["DISPLAY"]).getcolors(
                400
            )
        ]

    def painted():
        return any(red for red, _, _ in line())

    def filled():
        return not has_contents or any(blue > red + 60 for red, _, blue in line())

    while painted():
        time.sleep(0.02)
    start, times = time.perf_counter(), []
    with running([executable], env=environment):
        for reached in (painted, filled):
            while not reached():
                time.sleep(0.005)
            times.append((time.perf_counter() - start) * 1000)
    return times


def main(folder):
    bundle = ROOT / "dist" / "WordSearch" / "WordSearch"
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    subprocess.run(
        [folder / "env/bin/pip", "install", "-q", "-c", ROOT / "requirements.lock", ROOT], check=True
    )
    commands = {"bundle": [bundle, DATA / "cities"], "pip": [folder / "env/bin/WordSearch", DATA / "cities"]}
    for name, result in race(commands, 40).items():
        assert result.output == (DATA / "cities.ans").read_bytes()
        print(f"WordSearch cities, {name}: {result.milliseconds:.0f} ms")
    (folder / "empty.py").write_text(EMPTY_WINDOW)
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", "-d", "noarchive", "empty.py"],
        cwd=folder,
        check=True,
    )
    with x_server() as display:
        environment = headless(DISPLAY=display, XDG_CONFIG_HOME=str(folder), XDG_DATA_HOME=str(folder))
        empty = folder / "dist/empty/empty"
        rounds = [
            [*_times_to_paint(bundle, environment, True), _times_to_paint(empty, environment, False)[0]]
            for _ in range(21)
        ]
    for name, times in zip(
        ("WordSearch", "its start screen", "empty"), zip(*rounds, strict=True), strict=True
    ):
        print(f"Painted, {name}: {statistics.median(times):.0f} ms")
