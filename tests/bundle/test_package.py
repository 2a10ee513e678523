"""The wheel and the git URL, each installed in a clean environment outside the checkout."""

import subprocess
import sys

import pytest

from tests.support import DATA, ROOT, linux_only

pytestmark = linux_only
ASSETS = "from wordsearch_gui.assets import *; print(resource('wordsearch.svg'), *samples(), sep='\\n')"


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_install(source, tmp_path, screen):
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        # This makes the sdist, and the wheel from that.
        output_of(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        (requirement,) = tmp_path.glob("*.whl")
    output_of(sys.executable, "-m", "venv", tmp_path / "env")
    scripts = tmp_path / "env" / "bin"
    output_of(scripts / "pip", "install", "-q", "--no-compile", "-c", ROOT / "requirements.lock", requirement)
    icon, cities, *others = output_of(scripts / "python", "-c", ASSETS, cwd=tmp_path).splitlines()
    assert icon.startswith(str(tmp_path / "env"))
    assert (tmp_path / icon).read_bytes() == (ROOT / "resources" / "wordsearch.svg").read_bytes()
    assert output_of(scripts / "WordSearch", cities) == (DATA / "cities.ans").read_text()
    (kitchen,) = (path for path in others if path.endswith("kitchen.txt"))
    assert output_of(scripts / "Search", kitchen) == (DATA / "kitchen.ans").read_text()
    package = (tmp_path / icon).parents[1]
    for name in (
        "README.md",
        "docs/window.md",
        "resources/themes/ocean.toml",
        "resources/thumbnails/cities.png",
    ):
        assert (package / name).is_file(), name
    screen.solve_cities(scripts / "WordSearch")
