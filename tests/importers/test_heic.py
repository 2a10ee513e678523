import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.importers.test_pictures import content, sheet
from tests.support import run, run_json, write
from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.importers.pictures import heic
from wordsearch_gui.importers.pictures.images import PictureFile

UPRIGHT, TURNED = (Path(__file__).parent / "heic" / f"{name}.heic" for name in ("upright", "turned"))


def test_a_turned_and_mirrored_photo_is_read():
    page = sheet()
    assert content(run_json(TURNED)) == (page.rows, sorted(page.words))


def test_orientation_is_applied_once():
    upright, turned = (np.asarray(PictureFile(path.read_bytes()).page(0), int) for path in (UPRIGHT, TURNED))
    assert upright.shape == turned.shape
    assert np.abs(upright - turned).mean() < 2


def test_our_own_process_never_loads_libheif():
    script = (
        "import sys; from wordsearch_gui.importers.pictures.images import PictureFile;"
        "PictureFile(sys.stdin.buffer.read()).page(0); print([m for m in sys.modules if 'heif' in m])"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script], input=UPRIGHT.read_bytes()).strip() == b"[]"
    )


def test_no_code_is_imported_from_beside_the_photo(tmp_path):
    write(tmp_path / "pi_heif.py", "raise SystemExit(1)")
    assert run(UPRIGHT, cwd=tmp_path)[0] == 0


def test_a_cut_file_is_called_damaged(tmp_path):
    status, _, errors = run(write(tmp_path / "cut.heic", UPRIGHT.read_bytes()[:2000]))
    assert status == 1
    assert errors.endswith("the picture is damaged, or of a kind that cannot be read\n")


def test_too_many_pixels_are_refused_from_the_header():
    data = bytearray(UPRIGHT.read_bytes())
    at = data.index(b"ispe") + 8
    data[at : at + 8] = (12_000).to_bytes(4) * 2
    with pytest.raises(PuzzleFileFormatException, match="over the limit of 120,000,000 pixels"):
        PictureFile(bytes(data))


@pytest.mark.parametrize(("limit", "unit"), [("MAX_HEIC_BYTES", "bytes"), ("MAX_HEIC_SECONDS", "seconds")])
def test_limits(monkeypatch, limit, unit):
    monkeypatch.setattr(heic, "_command", lambda: [sys.executable, "-c", "import time; time.sleep(30)"])
    monkeypatch.setattr(limits, "MAX_HEIC_SECONDS", 1)
    monkeypatch.setattr(limits, limit, 1)
    # A Windows pipe takes no more than this from a writer whose reader sleeps.
    with pytest.raises(PuzzleFileFormatException, match=f"over the limit of 1 {unit}"):
        PictureFile(UPRIGHT.read_bytes()[:2000])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ([sys.executable, "-c", "import os; os.kill(os.getpid(), 9)"], "the HEIC decoder crashed"),
        ([os.devnull], "the HEIC decoder cannot be started"),
    ],
)
def test_a_failed_decoder_is_an_error(monkeypatch, command, cause):
    monkeypatch.setattr(heic, "_command", lambda: command)
    with pytest.raises(PuzzleFileFormatException, match=cause):
        PictureFile(UPRIGHT.read_bytes())
