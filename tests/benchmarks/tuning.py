"""What each setting in `wordsearch_gui/tuning.py` gains: the same work with that one undone."""

import os
import subprocess
import sys

from tests.benchmarks.processes import race, table
from tests.benchmarks.window import x_server

PRELUDE = "import gc, sys; from wordsearch_gui import tuning\n"
COMMAND = {
    "nothing": "",
    "one thread for NumPy": "tuning.for_any_start = lambda: None",
    "no collection in a report": "tuning.stop_collecting = lambda: None",
    "no collection at the exit": "tuning.before_exit = lambda: None",
}
WINDOW = {
    "nothing": "",
    "the short switch interval": "tuning._SWITCH_INTERVAL = 0.005",
    "rare full collections": "tuning._COLLECTION_THRESHOLDS = gc.get_threshold()",
    "workers pause for painting": "tuning._LONGEST_PAUSE = 0",
}
REPORT = "\nfrom wordsearch_gui.cli import word_search; word_search()"
STALLS = """
from tests.benchmarks.window import Bench
bench = Bench()
print(max(bench.open(sys.argv[1]) for _ in range(3)), bench.frames_while_opening(sys.argv[1]))
bench.window.shut_down()
"""


def _window_rows(folder):
    with x_server() as display:
        homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
        for name, undo in WINDOW.items():
            command = [sys.executable, "-c", PRELUDE + undo + STALLS, folder / "dictionary"]
            output = subprocess.check_output(command, env=os.environ | homes | {"DISPLAY": display})
            yield name, *(f"{float(each):.0f} ms" for each in output.split())


def main(folder):
    commands = {
        name: [sys.executable, "-c", PRELUDE + undo + REPORT, folder / "dictionary"]
        for name, undo in COMMAND.items()
    }
    rows = ((name, f"{result.milliseconds:.0f} ms") for name, result in race(commands, 7).items())
    table("Undone | `WordSearch dictionary`", rows)
    table("Undone | Stall on opening dictionary | A frame meanwhile", _window_rows(folder))
