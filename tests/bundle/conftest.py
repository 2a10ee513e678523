import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.support import DATA, ROOT, headless
from wordsearch_gui import __version__


@pytest.fixture(scope="session")
def archive():
    (path,) = (ROOT / "dist").glob(f"WordSearch-{__version__}-*")
    return path


@pytest.fixture(scope="session")
def bundle(archive, tmp_path_factory):
    """The folder of the executables, unpacked under a path with spaces and accents."""
    folder = tmp_path_factory.mktemp("bundle") / "Mes téléchargements"
    folder.mkdir()
    if sys.platform == "win32":
        shutil.unpack_archive(archive, folder)
    else:
        subprocess.run(["tar", "xf", archive, "-C", folder], check=True)
    return folder / ("WordSearch.app/Contents/MacOS" if sys.platform == "darwin" else "WordSearch")


def wait_for(condition, what):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


@contextmanager
def running(arguments, **options):
    with subprocess.Popen(arguments, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, 15)


@contextmanager
def x_server():
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with running(server, stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


class Screen:
    """A real X server with a window manager, driven by keys."""

    def __init__(self, display, home):
        self.home = home
        self.environment = headless(
            DISPLAY=display, HOME=str(home), XDG_DATA_HOME=f"{home}/data", XDG_CONFIG_HOME=f"{home}/config"
        )

    def start(self, *arguments):
        return running(arguments, env=self.environment)

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *arguments], env=self.environment, capture_output=True, text=True
        ).stdout

    def expect(self, title):
        wait_for(
            lambda: self.xdotool("getactivewindow", "getwindowname").strip() == title, f"the window {title}"
        )
        time.sleep(0.3)

    def answer_dialog(self, keys, title, path, accept="Return"):
        self.xdotool("key", "--delay", "150", *keys)
        self.expect(title)
        self.xdotool("type", str(path))
        self.xdotool("key", accept)

    def open_by_menu(self, path):
        self.answer_dialog(["alt+f", "o"], "Open Puzzle", path)
        self.expect(f"{path.name} – WordSearch")

    def report(self):
        path = self.home / "report.ans"
        self.answer_dialog(["ctrl+shift+r"], "Save Report", path)
        wait_for(path.exists, "the report")
        return path.read_bytes()

    def solve_cities(self, *command):
        with self.start(*command) as app:
            self.expect("WordSearch")
            self.open_by_menu(DATA / "cities.pz")
            assert self.report() == (DATA / "cities.ans").read_bytes()
            self.expect("cities.pz – WordSearch")
            self.xdotool("key", "ctrl+q")
            assert app.wait(30) == 0


@pytest.fixture
def screen(tmp_path):
    if sys.platform != "linux":
        pytest.skip("needs X11")
    with x_server() as display:
        screen = Screen(display, tmp_path)
        with screen.start("openbox"):
            wait_for(lambda: screen.xdotool("get_desktop"), "the window manager")
            yield screen
