import shutil
import subprocess

import pytest

from tests.support import DATA, headless, linux_only, run, write

pytestmark = linux_only
TYPE = "application/x-wordsearch-puzzle"


@pytest.fixture
def home(tmp_path):
    return {
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path / ".local/share"),
        "XDG_CONFIG_HOME": "",
        "XDG_CURRENT_DESKTOP": "GNOME",
    }


@pytest.mark.skipif(
    not all(map(shutil.which, ["desktop-file-validate", "xdg-mime", "update-mime-database", "gio"])),
    reason="needs the desktop's own tools",
)
def test_the_desktop_accepts_the_registration_and_forgets_it(tmp_path, home):
    def ask(*command):
        return subprocess.run(command, env=headless(**home), capture_output=True, text=True).stdout.strip()

    assert run("--add-to-desktop", **home)[0] == 0
    entry = tmp_path / ".local/share/applications/wordsearch.desktop"
    assert entry.exists()
    assert ask("desktop-file-validate", entry) == ""
    assert ask("xdg-mime", "query", "filetype", DATA / "cities.pz") == TYPE
    assert ask("xdg-mime", "query", "default", "application/x-wordsearch-document") == "wordsearch.desktop"
    assert ask("xdg-mime", "query", "default", TYPE) == entry.name
    assert run("--remove-from-desktop", **home)[0] == 0
    assert ask("xdg-mime", "query", "filetype", DATA / "cities.pz") != TYPE
    assert not list(tmp_path.rglob("*wordsearch*"))


def test_other_associations_survive(tmp_path, home):
    (tmp_path / ".config").mkdir()
    theirs = f"# mine\n[Default Applications]\n{TYPE}=other.desktop;\ntext/plain=edit.desktop\n"
    path = write(tmp_path / ".config/mimeapps.list", theirs)
    for _ in range(2):
        run("--add-to-desktop", **home)
    added = "Applications]\napplication/x-wordsearch-document=wordsearch.desktop;\n"
    assert path.read_text() == theirs.replace("=other", "=wordsearch.desktop;other").replace(
        "Applications]\n", added
    )
    run("--remove-from-desktop", **home)
    assert path.read_text() == theirs


def test_a_home_that_cannot_be_written_is_explained(tmp_path, home):
    write(tmp_path / ".local", "")
    status, _, errors = run("--add-to-desktop", **home)
    assert (status, errors.count("\n")) == (1, 1)
    assert errors.startswith("WordSearch: cannot change the desktop: ")
