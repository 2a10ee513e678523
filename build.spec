# ruff: noqa: F821
"""`pyinstaller --noconfirm build.spec` builds dist/WordSearch and packs it into a versioned archive.

On Windows with NSIS, it makes the installer too.
"""

import sys
from pathlib import Path

ROOT = Path(SPECPATH)
WORK = Path(workpath)
sys.path[:0] = [str(ROOT), str(ROOT / "resources" / "bundle")]

import contents  # noqa: E402
import finishing  # noqa: E402
import installer  # noqa: E402
import licences  # noqa: E402

from wordsearch_gui import __version__  # noqa: E402

analysis = Analysis(
    [str(ROOT / "resources" / "bundle" / "entry.py")],
    pathex=[str(ROOT)],
    datas=contents.data_files(ROOT),
    hiddenimports=contents.hidden_modules(),
    excludes=contents.EXCLUDED_MODULES,
    # Loose bytecode is shared by the executables, and packs tighter than a compressed archive.
    noarchive=True,
)
# PyInstaller's start-up hooks import Qt even for a plain report. entry.py stands in for them.
scripts = [script for script in analysis.scripts if not script[0].startswith("pyi_rth_")]
binaries, datas = contents.trimmed(analysis.binaries, analysis.datas)

icon = finishing.icon(ROOT / "resources" / "wordsearch.svg", WORK)
consoles = {"WordSearch": True, "Search": True} | (
    {} if sys.platform == "linux" else {"WordSearch-gui": False}
)
archive = PYZ(analysis.pure)
# The first executable is the one that a macOS app starts.
executables = [
    EXE(
        archive,
        scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon,
        version=finishing.version_resource(name, __version__),
    )
    for name, console in sorted(consoles.items(), key=lambda each: each[1])
]
folder = COLLECT(*executables, binaries, datas, name="WordSearch")
product = Path(DISTPATH, "WordSearch")
licences.write(WORK / "licences", [*binaries, *datas, *analysis.pure])
furnishings = finishing.furnishings(ROOT, WORK / "licences")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        furnishings,
        name="WordSearch.app",
        icon=icon,
        version=__version__,
        bundle_identifier=finishing.MAC_IDENTIFIER,
        info_plist=finishing.MAC_PROPERTIES,
    )
    product = product.with_suffix(".app")
else:
    finishing.furnish(product, furnishings, icon)
print("Packed", finishing.pack(product, __version__))
if sys.platform == "win32" and installer.compiler():
    print("Made", installer.build(product, __version__))
