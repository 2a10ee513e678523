"""What goes into the bundle, and what stays out."""

import re
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

from wordsearch_gui.languages import WINDOW_CODES

Entry = tuple[str, str, str]  # PyInstaller's: name in the bundle, source, kind

EXCLUDED_MODULES = [
    # readline is GPL, and nothing here uses the network.
    *("readline", "ssl", "_ssl", "_hashlib", "PySide6.QtNetwork", "asyncio", "http", "xmlrpc"),
    # Its wheels hold x265, which is GPL. The bundle uses the system's HEIC decoder.
    *("pillow_heif", "_pillow_heif"),
    *("PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtQml", "PySide6.QtTest"),
    *("tkinter", "curses", "sqlite3", "unittest", "pydoc", "pdb", "doctest", "setuptools", "pkg_resources"),
    *("hypothesis", "pytest", "mypy", "rich", "yaml", "psutil"),
    *("lxml.html", "lxml.isoschematron", "lxml.objectify", "lxml.sax", "lxml.builder", "lxml.cssselect"),
    *("xlwt", "babel", "bs4", "cssselect", "atheris"),
    *("matplotlib", "pandas", "IPython", "cv2", "sympy", "scipy", "odfdo", "openpyxl"),
    *("rapidocr", "google", "PIL.ImageQt", "PIL.ImageTk", "PIL._imagingcms"),
]
QT_PLUGINS = [
    *("platforms/*q" + name + "*" for name in ("xcb", "wayland", "offscreen", "windows", "cocoa")),
    *("platformthemes/*xdgdesktopportal*", "platformthemes/*gtk3*", "styles/*", "printsupport/*"),
    *("platforminputcontexts/*compose*", "platforminputcontexts/*ibus*"),
    *("iconengines/*svg*", "imageformats/*svg*", "imageformats/*jpeg*"),
    *("wayland-shell-integration/*xdg-shell*", "wayland-decoration-client/*"),
]
RESOURCE_FOLDERS = ("game", "icons", "languages", "locale", "thumbnails", "topics")
UNUSED_DATA = ["PySide6/*translations/*", "*.pyi", "*/py.typed", "lxml/includes/*", "lxml/isoschematron/*"]

# What every Linux desktop has, and must match its drivers and fonts. The reference names the packages.
HOST_LIBRARIES = [
    *("ld-linux*", "libc.*", "libm.*", "libdl.*", "librt.*", "libutil.*", "libpthread.*"),
    *("libstdc++.*", "libgcc_s.*", "libz.*", "libzstd.*"),
    *("libGL.*", "libEGL.*", "libX11.*", "libX11-xcb.*", "libxcb.*"),
    *("libglib-2.0.*", "libgthread-2.0.*", "libdbus-1.*", "libfontconfig.*", "libfreetype.*"),
    "libwayland-*",
]
# Qt does without these where the desktop lacks what they need, so that is not carried.
OPTIONAL_PLUGINS = ["*/libqgtk3.so", "*/libcupsprintersupport.so"]


def _matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatch(Path(name).as_posix(), pattern) for pattern in patterns)


def data_files(root: Path) -> list[tuple[str, str]]:
    from PyInstaller.utils.hooks import collect_data_files

    from wordsearch_gui.importers.pictures.vision.recogniser import MODEL, model_path
    from wordsearch_gui.render.board.style import FONT_FILES

    return [
        (str(root / "README.md"), "wordsearch_gui"),
        *(
            (str(root / folder), f"wordsearch_gui/{folder}")
            for folder in ("data", "docs", *(f"resources/{name}" for name in RESOURCE_FOLDERS))
        ),
        *(
            (str(path), "wordsearch_gui/resources")
            for path in (root / "resources").iterdir()
            if path.is_file()
        ),
        *collect_data_files("spellchecker"),
        *collect_data_files("py3langid", includes=["data/*"]),
        *collect_data_files("docx", includes=["templates/*.xml", "templates/*.docx"]),
        (str(model_path()), f"rapidocr/{Path(MODEL).parent}"),
        *((str(path), "font_roboto/files") for path in FONT_FILES.values()),
    ]


def hidden_modules() -> list[str]:
    from PyInstaller.utils.hooks import collect_submodules

    # Compiled modules hide their imports.
    lxml_needs = ["lxml._elementpath", "gzip"]
    return [*collect_submodules("fontTools.ttLib.tables"), *lxml_needs]


def _needs(path: str) -> list[str]:
    listing = subprocess.run(["objdump", "-p", path], capture_output=True, text=True, check=True).stdout
    return re.findall(r"NEEDED\s+(\S+)", listing)


def _linux_closure(binaries: list[Entry]) -> list[Entry]:
    """What the modules and plugins really link to. PyInstaller would only warn of a missing library."""
    by_file_name = {Path(entry[0]).name: entry for entry in binaries if entry[2] != "SYMLINK"}
    loaded_by_name = ["*/plugins/*", "libpython*", "*/libpdfium.so", "onnxruntime/*_shared.so"]
    waiting = [
        entry
        for entry in by_file_name.values()
        if entry[2] == "EXTENSION" or _matches(entry[0], loaded_by_name)
    ]
    kept, missing = set(waiting), set()
    while waiting:
        name, source, _ = waiting.pop()
        for needed in _needs(source):
            if _matches(needed, HOST_LIBRARIES) or (_matches(name, OPTIONAL_PLUGINS) and "Qt6" not in needed):
                continue
            if needed not in by_file_name:
                missing.add(needed)
            elif by_file_name[needed] not in kept:
                kept.add(by_file_name[needed])
                waiting.append(by_file_name[needed])
    if missing:
        raise SystemExit(
            f"The bundle must carry {', '.join(sorted(missing))}: install that here and build again."
        )
    return sorted(kept)


def trimmed(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    wanted_plugins = [f"*/plugins/{pattern}" for pattern in QT_PLUGINS]
    links = [entry for entry in (*binaries, *datas) if entry[2] == "SYMLINK"]
    binaries = [
        entry
        for entry in binaries
        if entry not in links
        and (not _matches(entry[0], ["PySide6/*plugins/*"]) or _matches(entry[0], wanted_plugins))
        # Nothing links to these: onnxruntime's module has its own copy.
        and not _matches(entry[0], ["*/onnxruntime.dll", "*/Qt6Network.dll"])
        # The virtual keyboard is GPL.
        and not _matches(
            entry[0], ["*opengl32sw*", "*Qt*VirtualKeyboard*", "*Qt*Quick*", "*Qt*Qml*", "*Qt*Pdf*"]
        )
    ]
    if sys.platform == "linux":
        binaries = _linux_closure(binaries)
    spoken = [f"*/qtbase_{code}*.qm" for code in WINDOW_CODES]
    datas = [
        entry
        for entry in datas
        if entry not in links and (_matches(entry[0], spoken) or not _matches(entry[0], UNUSED_DATA))
    ]
    if sys.platform == "linux":
        names = {entry[0] for entry in binaries}
        links = [link for link in links if link[1] in names]
    return binaries, [*datas, *links]
