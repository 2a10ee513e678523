"""Makes the Windows installer on any system with NSIS: python installer.py dist/WordSearch"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ICON = Path("_internal", "WordSearch.ico")
LIST_NAME = "installed-files.txt"


def version_numbers(version: str) -> tuple[int, ...]:
    """The four that Windows wants, so `1.2rc1` is 1.2.0.0."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def compiler() -> str | None:
    # NSIS does not put itself on the PATH.
    return shutil.which("makensis") or shutil.which(
        os.path.expandvars(r"%ProgramFiles(x86)%\NSIS\makensis.exe")
    )


def _listing(folder: Path) -> bytes:
    """What to remove later, each folder after its contents."""
    names = ("\\".join(path.relative_to(folder).parts) for path in sorted(folder.rglob("*"), reverse=True))
    return "".join(f"{name}\n" for name in names).encode("utf-16-le")


def build(folder: Path, version: str) -> Path:
    if not (makensis := compiler()):
        raise SystemExit("The installer needs NSIS, and its makensis was not found.")
    if not (folder / ICON).is_file():
        raise SystemExit(f"{folder} is not a Windows bundle.")
    output = folder.with_name(f"WordSearch-Setup-{version}.exe")
    with tempfile.TemporaryDirectory() as work:
        (listing := Path(work, LIST_NAME)).write_bytes(_listing(folder))
        values = {
            "VERSION": version,
            "NUMBERS": ".".join(map(str, version_numbers(version))),
            "FILES": folder / "*",
            "LISTING": listing,
            "LIST_NAME": LIST_NAME,
            "ICON": folder / ICON,
            "OUTPUT": output,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        subprocess.run([makensis, "-V2", "-WX", *defines, Path(__file__).with_suffix(".nsi")], check=True)
    return output


if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
    from wordsearch_gui import __version__

    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    print("Made", build(Path(sys.argv[1]).resolve(), __version__))
