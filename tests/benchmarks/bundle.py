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


def _time_to_paint(executable, environment):
    """Until the middle of the screen is no longer black."""
    from PIL import ImageGrab

    def painted():
        return ImageGrab.grab(xdisplay=environment["DISPLAY"]).getpixel((300, 200))[0] > 0

    while painted():
        time.sleep(0.02)
    start = time.perf_counter()
    with running([executable], env=environment):
        while not painted():
            time.sleep(0.005)
        return (time.perf_counter() - start) * 1000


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
        windows = {"WordSearch": bundle, "empty": folder / "dist/empty/empty"}
        rounds = [[_time_to_paint(each, environment) for each in windows.values()] for _ in range(15)]
    for name, times in zip(windows, zip(*rounds, strict=True), strict=True):
        print(f"Window painted, {name}: {statistics.median(times):.0f} ms")
