"""The commands of docs/reference/install.md, run as written with the pip that a new environment has."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.importers.pictures.test_heic import TURNED
from tests.importers.pictures.test_pictures import sheet
from tests.support import DATA, ROOT, headless, linux_only
from wordsearch_gui import __version__

pytestmark = linux_only
ASSETS = "from wordsearch_gui.assets import *; print(resource('wordsearch.svg'), *samples(), sep='\\n')"
COMMANDS = re.findall(
    r"^pip install .*", (ROOT / "docs/reference/install.md").read_text("utf-8"), re.MULTILINE
)
(PLAIN,) = (command for command in COMMANDS if "[pictures]" not in command)


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """One environment for all, since filling it takes a minute."""
    folder = tmp_path_factory.mktemp("env")
    output_of(sys.executable, "-m", "venv", folder)
    return folder / "bin"


def install(command, scripts, folder):
    if ".whl" in command:
        # This makes the sdist, and the wheel from that.
        output_of(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    # Each command must bring back the app, and with the extra its HEIC decoder.
    output_of(scripts / "pip", "uninstall", "-qy", "wordsearch-gui", "pillow-heif")
    program, *arguments = (
        word.replace("/path/to/clone", str(ROOT)).replace("VERSION", __version__)
        for word in shlex.split(command, comments=True)
    )
    # The lock keeps other people's new releases from failing this test.
    settings = headless(PIP_CONSTRAINT=(ROOT / "requirements.lock").as_uri(), PIP_COMPILE="0")
    output_of(scripts / program, *arguments, cwd=folder, env=settings)


def test_without_the_extra(scripts, tmp_path, screen):
    install(PLAIN, scripts, tmp_path)
    refusal = subprocess.run([scripts / "WordSearch", TURNED], capture_output=True, text=True)
    assert "pictures and PDFs need an extra" in refusal.stderr
    screen.solve_cities(scripts / "WordSearch")


@pytest.mark.parametrize("command", [command for command in COMMANDS if command != PLAIN])
def test_with_the_extra(command, scripts, tmp_path):
    install(command, scripts, tmp_path)
    rows = sheet().rows
    assert output_of(scripts / "WordSearch", TURNED).splitlines()[: len(rows)] == rows
    icon, cities, *others = output_of(scripts / "python", "-c", ASSETS, cwd=tmp_path).splitlines()
    assert icon.startswith(str(scripts.parent))
    assert (tmp_path / icon).read_bytes() == (ROOT / "resources" / "wordsearch.svg").read_bytes()
    assert output_of(scripts / "WordSearch", cities) == (DATA / "cities.ans").read_text()
    (kitchen,) = (path for path in others if path.endswith("kitchen.txt"))
    assert output_of(scripts / "Search", kitchen) == (DATA / "kitchen.ans").read_text()
    package = (tmp_path / icon).parents[1]
    for name in (
        "README.md",
        "docs/guide/start.md",
        "resources/icons/open.svg",
        "resources/locale/wordsearch.pot",
        "resources/topics/science.toml",
        "resources/languages/de.toml",
        "resources/locale/de/LC_MESSAGES/wordsearch.mo",
        "resources/game/rules.js",
        "resources/thumbnails/cities.png",
    ):
        assert (package / name).is_file(), name
