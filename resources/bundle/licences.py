"""Gathers the licence of everything in the bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata, resources
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)
_GPL_ONLY = re.compile(r"(?<!L)GPL|GNU (Affero )?General")
# A wheel declares the licence of its own code, and may still hold one of these, as a file or linked in.
_GPL_FILE = re.compile(
    r"(lib)?(x26[45]|xvidcore|postproc|vidstab|rubberband|faad|mad|jbig|imagequant|lzo2|fftw3[fl]?|gsl"
    r"|readline|gdbm|poppler|mupdf(cpp)?|gs)\d*[-._]",
    re.IGNORECASE,
)
_GPL_CODE = [b"x264_encoder_open", b"x265_api_get", b"videolan.org/x264", b"x265.org", b"--enable-gpl"]
# Qt's wheels hold no licence texts, so the standard ones come from SPDX. The LGPL builds on the GPL.
_QT_TEXTS = ["LGPL-3.0", "GPL-3.0", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "MIT"]
_QT_TEXTS += ["FTL", "ICU", "IJG", "Libpng", "Unicode-TOU", "Zlib"]
# What a wheel links in and names, without giving the text: iconv and zlib.
_LINKED_TEXTS = {"lxml": ["LGPL-2.1", "Zlib"]}
_QT_NOTE = """Qt and PySide6 are copyright The Qt Company Ltd. and others, and are used under the LGPL 3.
They are separate, unchanged libraries in this bundle, and you may replace them with your own builds.
Source: https://download.qt.io/official_releases/
The other texts here cover code that Qt includes: https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _write_standard_texts(folder: Path, names: list[str]) -> None:
    for name in names:
        _copy(Path(str(resources.files("spdx") / "data" / f"{name}.txt")), folder / f"{name}.txt")


def _write_qt(folder: Path) -> None:
    _write_standard_texts(folder, _QT_TEXTS)
    (folder / "NOTICE.txt").write_text(_QT_NOTE)


def _write_package(folder: Path, package: metadata.Distribution) -> None:
    files = [
        file
        for file in package.files or ()
        if _LICENCE_FILE.search(str(file)) and "__pycache__" not in file.parts
    ]
    for file in files:
        if file.suffix not in (".py", ".pyi"):
            _copy(Path(file.locate()), folder / "-".join(file.parts[1:][-2:]))
    if not folder.exists():
        raise SystemExit(f"{package.name} has no licence file to put in the bundle.")
    _write_standard_texts(folder, _LINKED_TEXTS.get(package.name.lower(), []))


def _write_system_library(folder: Path, library: Path) -> None:
    found = shutil.which("dpkg") and subprocess.run(
        ["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True
    )
    if not (found and found.stdout):
        raise SystemExit(f"No licence is known for {library}. Build on Debian or Ubuntu.")
    package = found.stdout.split(":")[0]
    _copy(Path("/usr/share/doc", package, "copyright"), folder / package / "copyright.txt")


def _refuse_gpl_library(library: Path) -> None:
    code = library.read_bytes()
    if _GPL_FILE.match(library.name) or any(sign in code for sign in _GPL_CODE):
        raise SystemExit(f"{library} holds code under the GPL, which we do not ship.")


def write(folder: Path, entries: list[tuple[str, str, str]]) -> None:
    for _, source, kind in entries:
        if kind in ("BINARY", "EXTENSION"):
            _refuse_gpl_library(Path(source))
    shutil.rmtree(folder, ignore_errors=True)
    owners = metadata.packages_distributions()
    tops = {Path(name).parts[0].split(".")[0] for name, _, _ in entries}
    packages = {owner for top in tops for owner in owners.get(top, ())}
    for package in map(metadata.distribution, sorted(packages | {"pyinstaller"})):
        name = package.name.lower()
        declared = package.metadata.get("License-Expression") or package.metadata.get("License", "")[:80]
        if name.startswith(("pyside6", "shiboken6")):
            _write_qt(folder / "Qt")
        elif _GPL_ONLY.search(declared) and name != "pyinstaller":
            raise SystemExit(f"{package.name} is under the {declared}, which we do not ship.")
        elif name != "wordsearch-gui":
            _write_package(folder / f"{name}-{package.version}", package)
    python_homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python_licence = next(path for home in python_homes for path in sorted(home.glob("LICENSE*")))
    _copy(python_licence, folder / "Python" / "LICENSE.txt")
    if sys.platform == "linux":
        for _, source, kind in entries:
            if kind == "BINARY" and source.startswith(("/lib/", "/usr/lib/")) and "-packages" not in source:
                _write_system_library(folder, Path(source))
