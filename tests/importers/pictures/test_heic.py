import io
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from tests.importers.pictures.test_pictures import content, sheet
from tests.support import linux_only, run, run_json, write
from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.importers.pictures.decode import heic
from wordsearch_gui.importers.pictures.decode.images import PictureFile

pytestmark = pytest.mark.slow

UPRIGHT, TURNED = (Path(__file__).parent / "heic" / f"{name}.heic" for name in ("upright", "turned"))


def use_the_systems_decoder(monkeypatch, setup=""):
    """As the bundle does."""
    script = (
        f"from wordsearch_gui.importers.pictures.decode import heic_decoder, heic_system\n{setup}\n"
        "raise SystemExit(heic_decoder.main(heic_system.decode))"
    )
    monkeypatch.setattr(heic, "_command", lambda: [sys.executable, "-c", script])


def pixels(data):
    return np.asarray(PictureFile(data).page(0), int)


@pytest.fixture(params=["pillow-heif", "the system's"])
def each_decoder(request, monkeypatch):
    if request.param == "the system's":
        use_the_systems_decoder(monkeypatch)
        try:
            PictureFile(UPRIGHT.read_bytes())
        except PuzzleFileFormatException as error:
            if "has no HEIC decoder" not in str(error):
                raise
            pytest.skip(str(error))


def test_a_turned_and_mirrored_photo_is_read():
    page = sheet()
    assert content(run_json(TURNED)) == (page.rows, sorted(page.words))


def test_orientation_is_applied_once(each_decoder):
    upright, turned = (pixels(path.read_bytes()) for path in (UPRIGHT, TURNED))
    assert upright.shape == turned.shape
    assert np.abs(upright - turned).mean() < 2


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "RGB;16"])
def test_colours_depths_and_odd_widths(each_decoder, mode):
    image = Image.new("RGBA", (333, 200), (0, 0, 0, 0) if mode == "RGBA" else "white")
    image.paste((200, 40, 40, 255), (0, 0, 100, 200))
    image = image.convert(mode.removesuffix(";16"))
    raw = (np.asarray(image, "<u2") * 257).tobytes() if mode == "RGB;16" else image.tobytes()
    pillow_heif.encode(mode, image.size, raw, data := io.BytesIO(), quality=90)
    seen = pixels(data.getvalue())
    assert np.abs(seen[:, :300] - image.convert("RGB").getpixel((0, 0))).mean() < 8
    assert seen[:, 420:].min() > 240


@linux_only
@pytest.mark.parametrize(
    "setup",
    [
        "heic_system._LIBHEIF = 'libabsent.so.1'",
        # No plugin decodes the format 'undefined'.
        "heic_system._HEVC = 0",
    ],
)
def test_a_system_without_a_decoder_is_told_what_to_install(monkeypatch, setup):
    use_the_systems_decoder(monkeypatch, setup)
    with pytest.raises(PuzzleFileFormatException, match="has no HEIC decoder: install libheif"):
        PictureFile(UPRIGHT.read_bytes())


def test_our_own_process_never_loads_libheif():
    script = (
        "import sys; from wordsearch_gui.importers.pictures.decode.images import PictureFile;"
        "PictureFile(sys.stdin.buffer.read()).page(0); print([m for m in sys.modules if 'heif' in m])"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script], input=UPRIGHT.read_bytes()).strip() == b"[]"
    )


def test_no_code_is_imported_from_beside_the_photo(tmp_path):
    write(tmp_path / "pillow_heif.py", "raise SystemExit(1)")
    assert run(UPRIGHT, cwd=tmp_path)[0] == 0


def test_a_cut_file_is_called_damaged(tmp_path):
    status, _, errors = run(write(tmp_path / "cut.heic", UPRIGHT.read_bytes()[:2000]))
    assert status == 1
    assert errors.endswith("the picture is damaged, or of a kind that cannot be read\n")


@pytest.mark.parametrize("length", [100, 2000])
def test_no_decoder_reads_a_part_of_a_file(each_decoder, length):
    with pytest.raises(PuzzleFileFormatException, match="the picture is damaged"):
        PictureFile(UPRIGHT.read_bytes()[:length])


def test_too_many_pixels_are_refused_from_the_header(each_decoder):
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
