"""The native libraries in the packed bundle."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.bundle.test_bundle import _minimal_root, frozen
from tests.importers.pictures.test_heic import TURNED
from tests.importers.pictures.test_pictures import sheet
from tests.support import ROOT, linux_only, write


def test_the_systems_decoder_reads_heic(bundle):
    _, output, errors = frozen(bundle / "WordSearch", TURNED)
    if sys.platform == "win32" and "from the Microsoft Store" in errors:
        pytest.skip(errors)
    rows = sheet().rows
    assert output.splitlines()[: len(rows)] == rows


@linux_only
def test_without_a_heic_decoder_the_package_to_install_is_named(bundle, tmp_path):
    Path("/tmp/.X11-unix").mkdir(exist_ok=True)
    photo = write(tmp_path / "photo.heic", TURNED.read_bytes())
    status, output, errors = frozen(*_minimal_root(bundle, tmp_path), "/app/WordSearch", photo)
    assert (status, output) == (1, "")
    assert "this system has no HEIC decoder: install libheif" in errors


def test_no_heic_codec_is_carried(bundle):
    home = bundle.parent if sys.platform == "darwin" else bundle
    assert not [path for path in home.rglob("*") if re.search("heif|[ex]265", path.name)]


def _is_elf(path):
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


@linux_only
def test_the_stated_glibc_is_enough(bundle):
    stated = re.search(
        r"bundle needs glibc 2\.(\d+)", (ROOT / "docs/reference/install.md").read_text("utf-8")
    )
    programs = [path for path in bundle.rglob("*") if path.is_file() and _is_elf(path)]
    headers = subprocess.check_output(["objdump", "-p", *programs], text=True)
    needed = {int(minor) for minor in re.findall(r"\bGLIBC_2\.(\d+)", headers)}
    # Packed relocations, which newer linkers make, came with 2.36.
    needed |= {36} if "GLIBC_ABI_DT_RELR" in headers else set()
    assert max(needed) <= int(stated[1])
