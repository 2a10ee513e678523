"""The icon, the files beside the executables, and the archive."""

import lzma
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

MAC_IDENTIFIER = "app.wordsearch.WordSearch"
_MAC_TYPE = "app.wordsearch.grid"
MAC_PROPERTIES = {
    "CFBundleExecutable": "WordSearch-gui",
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Word-search puzzle",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_MAC_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _MAC_TYPE,
            "UTTypeDescription": "Word-search puzzle",
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {"public.filename-extension": ["pz", "wordsearch"]},
        }
    ],
}


def icon(svg: Path, work: Path) -> str | None:
    """A PNG, which PyInstaller turns into the system's own kind. Linux executables have no icon."""
    if sys.platform == "linux":
        return None
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(svg))
    reader.setScaledSize(QSize(1024, 1024))
    work.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(work / "icon.png")):
        raise SystemExit(f"Cannot render {svg}: {reader.errorString()}")
    return str(work / "icon.png")


def furnish(product: Path, root: Path, licences: Path) -> None:
    shutil.copytree(root / "data", product / "samples")
    shutil.copytree(root / "docs", product / "manual")
    shutil.copytree(licences, product / "licences")
    if sys.platform == "linux":
        # Only Python's own: stripping breaks libraries that a wheel's repair step has patched.
        internal = product / "_internal"
        subprocess.run(
            ["strip", *internal.glob("libpython*"), *internal.glob("**/lib-dynload/*.so")], check=True
        )


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def pack(product: Path, version: str) -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = product.with_name(f"WordSearch-{version}-{system}-{platform.machine().lower()}")
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(stem), "zip", product.parent, product.name))
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-c", "-k", "--keepParent", product, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    filters = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 2}]
    with (
        lzma.open(f"{stem}.tar.xz", "wb", filters=filters) as packed,
        tarfile.open(fileobj=packed, mode="w|") as tar,
    ):
        tar.add(product, product.name, filter=_anonymous)
    return Path(f"{stem}.tar.xz")
