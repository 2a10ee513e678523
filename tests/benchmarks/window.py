"""How the window responds on the large workloads, on an X server of its own."""

import os
import statistics
import subprocess
import sys
import threading
import time
from itertools import pairwise

from tests.benchmarks.processes import table
from tests.bundle.conftest import x_server
from tests.support import command


def _milliseconds(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


class Bench:
    def __init__(self):
        from wordsearch_gui.ui.app.application import Application

        self.application = Application()
        self.window = self.application.show_window()
        self.window.frame.resize(1200, 800)
        self.document = self.window.document
        shown = time.perf_counter()
        self.run_until(lambda: time.perf_counter() > shown + 1)

    def run_until(self, done):
        """The longest time between two beats of a 1 ms timer."""
        from PySide6.QtCore import QEventLoop, Qt, QTimer

        beats, loop = [time.perf_counter()], QEventLoop()
        timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: (beats.append(time.perf_counter()), done() and loop.quit()))
        timer.start()
        loop.exec()
        timer.stop()
        self.application.processEvents()
        return max(after - before for before, after in pairwise([*beats, time.perf_counter()])) * 1000

    def open(self, path):
        self.window.files.open_path(str(path))
        return self.run_until(lambda: self.document.worker.idle)

    def cancel(self, path, delay):
        """From when the user would have clicked until the thread has ended."""
        self.run_until(lambda: self.document.worker.idle)
        self.window.files.open_path(str(path))
        due = time.perf_counter() + delay
        self.run_until(lambda: time.perf_counter() > due)
        self.document.worker.cancel_shown()
        self.run_until(lambda: "open" not in (thread.name for thread in threading.enumerate()))
        return (time.perf_counter() - due) * 1000

    def timed(self, action):
        return _milliseconds(lambda: (action(), self.application.processEvents()))

    def frames(self, cell_size):
        grid = self.window.grid
        grid.set_cell_size(cell_size)
        self.application.processEvents()
        bars = grid.verticalScrollBar(), grid.horizontalScrollBar()
        moves = [lambda at=at: bars[at % 2].setValue(23 * at) for at in range(1, 150)]
        moves += [lambda at=at: self.window.view.roll_to((at, 2 * at)) for at in range(1, 150)]
        return statistics.quantiles(map(self.timed, moves), n=20)[-1]

    def frames_while_opening(self, path):
        self.window.grid.set_cell_size(24)
        self.window.files.open_path(str(path))
        times = []
        while not self.document.worker.idle:
            times.append(self.timed(lambda: self.window.view.roll_to((len(times), len(times)))))
            time.sleep(0.03)
        return statistics.median(times)

    def drag(self):
        """From a move of the pointer until its line is painted."""
        from PySide6.QtCore import QPoint, Qt
        from PySide6.QtTest import QTest

        self.window.commands["mode-play"].trigger()
        self.window.grid.set_cell_size(24)
        self.application.processEvents()
        board = self.window.grid.viewport()
        middle = board.rect().center()
        QTest.mousePress(board, Qt.MouseButton.LeftButton, pos=middle)
        points = [middle + QPoint(24 * (at % 9 - 4), 24 * (at % 7 - 3)) for at in range(150)]
        times = [self.timed(lambda point=point: QTest.mouseMove(board, point)) for point in points]
        assert self.window.view.play.stroke.line.length > 1
        QTest.mouseRelease(board, Qt.MouseButton.LeftButton, pos=middle)
        self.window.commands["mode-solve"].trigger()
        return statistics.quantiles(times, n=20)[-1]

    def list_work(self):
        words = self.window.words
        actions = [lambda column=column: words.sort_by(column) for column in range(5)]
        actions += [lambda text=text: words.find_box.setText(text) for text in ("a", "ab", "")]
        times = []
        for action in actions:
            times.append(self.timed(action))
            self.run_until(lambda: self.document.worker.idle)
        words.sort_by(-1)
        return max(times)

    def large(self, path):
        stall = max(self.open(path) for _ in range(3))
        found = subprocess.run([command(), path], capture_output=True, check=True).stdout.count(b")]\n")
        assert self.document.answer.found_count == found
        figures = [stall, max(self.cancel(path, delay / 20) for delay in range(1, 12))]
        self.run_until(lambda: self.document.worker.idle)
        figures += [self.frames(24), self.frames(12), self.frames(6), self.list_work(), self.drag()]
        return path.name, *(f"{each:.0f} ms" for each in figures)

    def typing(self, path):
        self.open(path)
        times = []
        for letter in "QWERTYUIOPASDFGHJKL":
            times.append(
                _milliseconds(lambda letter=letter: self.window.board.tools.typist.type_text(letter))
            )
            assert self.document.answer.sheet is self.document.sheet
            self.run_until(lambda: self.document.worker.idle)
        self.document.close()
        return statistics.median(times)


def main(folder):
    with x_server() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "XDG_CONFIG_HOME": str(folder),
            "XDG_DATA_HOME": str(folder),
        }
        subprocess.run([sys.executable, "-m", __name__, folder], env=environment, check=True)


if __name__ == "__main__":
    from pathlib import Path

    bench, folder = Bench(), Path(sys.argv[1])
    table(
        "Workload | Stall | Cancel | Frame, 24 px cells | 12 px | 6 px (smallest) | Sort or filter | Drag",
        (bench.large(folder / name) for name in ("contest", "dictionary", "wall")),
    )
    print(f"\nA typed letter in classroom is solved in {bench.typing(folder / 'classroom'):.1f} ms.")
    bench.window.shut_down()
