"""The native libraries in the packed bundle."""

import re
import subprocess

from tests.bundle.test_bundle import frozen
from tests.importers.test_heic import TURNED
from tests.importers.test_pictures import sheet
from tests.support import ROOT, linux_only


def test_the_heic_decoder_runs(bundle):
    rows = sheet().rows
    assert frozen(bundle / "WordSearch", TURNED)[1].splitlines()[: len(rows)] == rows


def _is_elf(path):
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


@linux_only
def test_the_stated_glibc_is_enough(bundle):
    stated = re.search(r"bundle needs glibc 2\.(\d+)", (ROOT / "docs" / "install.md").read_text("utf-8"))
    programs = [path for path in bundle.rglob("*") if path.is_file() and _is_elf(path)]
    headers = subprocess.check_output(["objdump", "-p", *programs], text=True)
    needed = {int(minor) for minor in re.findall(r"\bGLIBC_2\.(\d+)", headers)}
    # Packed relocations, which newer linkers make, came with 2.36.
    needed |= {36} if "GLIBC_ABI_DT_RELR" in headers else set()
    assert max(needed) <= int(stated[1])
