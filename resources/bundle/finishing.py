"""The icon, the version resource, the files beside the executables, and the archive."""

import lzma
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from installer import ICON, version_numbers

from wordsearch_gui.languages import WINDOW_CODES

MAC_IDENTIFIER = "app.wordsearch.WordSearch"
_MAC_TYPE = "app.wordsearch.grid"
MAC_PROPERTIES = {
    "CFBundleExecutable": "WordSearch-gui",
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    # That of the NumPy which the build installs.
    "LSMinimumSystemVersion": "14.0",
    # macOS shows its own dialogs only in a language that the app names.
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": WINDOW_CODES,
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
    """PyInstaller turns a PNG into macOS's own kind. Linux executables have no icon."""
    if sys.platform == "linux":
        return None
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(svg))
    reader.setScaledSize(QSize(1024, 1024))
    work.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(work / "icon.png")):
        raise SystemExit(f"Cannot render {svg}: {reader.errorString()}")
    if sys.platform == "darwin":
        return str(work / "icon.png")
    from PIL import Image

    with Image.open(work / "icon.png") as picture:
        picture.save(work / ICON.name)
    return str(work / ICON.name)


def version_resource(name: str, version: str) -> object:
    """What Explorer and the Task Manager show of an executable."""
    if sys.platform != "win32":
        return None
    from PyInstaller.utils.win32 import versioninfo as info

    texts = {
        "ProductName": "WordSearch",
        "ProductVersion": version,
        "FileDescription": name.removesuffix("-gui"),
        "FileVersion": version,
        "OriginalFilename": f"{name}.exe",
    }
    english, utf_16 = 0x409, 1200
    table = info.StringTable(
        f"{english:04X}{utf_16:04X}", [info.StringStruct(*each) for each in texts.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=version_numbers(version), prodvers=version_numbers(version)),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, utf_16])])],
    )


def furnishings(root: Path, licences: Path) -> list[tuple[str, str, str]]:
    """PyInstaller's entries for what lies beside the executables, or in a macOS app's Resources."""
    folders = {"samples": root / "data", "manual": root / "docs", "licences": licences}
    return [
        (str(name / path.relative_to(folder)), str(path), "DATA")
        for name, folder in folders.items()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    ]


def furnish(product: Path, entries: list[tuple[str, str, str]], icon: str | None) -> None:
    for name, source, _ in entries:
        (product / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, product / name)
    if icon:
        # For the installer, which may be made on another machine.
        shutil.copyfile(icon, product / ICON)
    if sys.platform == "linux":
        # Only Python's own: stripping breaks libraries that a wheel's repair step has patched.
        internal = product / "_internal"
        subprocess.run(
            ["strip", *internal.glob("libpython*"), *internal.glob("**/lib-dynload/*.so")], check=True
        )


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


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
