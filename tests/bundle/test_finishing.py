"""The last steps of a build, under the conditions of other systems."""

import runpy
import sys
import tarfile
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from PyInstaller.building.osx import BUNDLE

from tests.support import ROOT, linux_only, write


@pytest.fixture
def finishing(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "resources" / "bundle")
    import finishing

    return finishing


@linux_only
def test_packing_needs_nothing_that_python_3_11_2_lacks(finishing, monkeypatch, tmp_path):
    monkeypatch.delattr(tarfile.TarInfo, "replace", raising=False)
    (tmp_path / "WordSearch").mkdir()
    write(tmp_path / "WordSearch" / "file", "")
    with tarfile.open(finishing.pack(tmp_path / "WordSearch", "1")) as tar:
        members = [(each.name, each.uid, each.gid, each.uname, each.gname) for each in tar]
    assert members == [("WordSearch", 0, 0, "", ""), ("WordSearch/file", 0, 0, "", "")]


def test_the_macos_app_holds_the_manual_the_samples_and_the_licences(finishing, monkeypatch, tmp_path):
    """Runs build.spec as on macOS, and has PyInstaller lay out the files that it adds to the app."""
    (tmp_path / "licences").mkdir()
    write(tmp_path / "licences" / "Qt.txt", "")
    steps = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE", "Tree")}
    places = {"SPECPATH": str(ROOT), "workpath": str(tmp_path), "DISTPATH": str(tmp_path)}
    with monkeypatch.context() as macos:
        macos.setitem(sys.modules, "contents", MagicMock(trimmed=lambda *_: ([], [])))
        macos.setitem(sys.modules, "licences", MagicMock())
        for name in ("icon", "pack"):
            macos.setattr(finishing, name, MagicMock())
        macos.setattr(sys, "platform", "darwin")
        runpy.run_path(str(ROOT / "build.spec"), steps | places)
    _folder, added = steps["BUNDLE"].call_args.args
    app = {Path(name).as_posix() for name, _, _ in BUNDLE.__new__(BUNDLE)._process_bundle_toc(added)}
    wanted = ("manual/guide/start.md", "manual/guide/start.png", "samples/cities.pz", "licences/Qt.txt")
    assert {f"Contents/Resources/{name}" for name in wanted} <= app
    properties = steps["BUNDLE"].call_args.kwargs["info_plist"]
    assert (properties["LSMinimumSystemVersion"], "de" in properties["CFBundleLocalizations"]) == (
        "14.0",
        True,
    )


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.10.3", (1, 10, 3, 0)), ("1.2rc1", (1, 2, 0, 0)), ("2.0.dev4", (2, 0, 0, 0))]
)
def test_a_version_becomes_four_numbers(finishing, version, numbers):
    assert finishing.version_numbers(version) == numbers
