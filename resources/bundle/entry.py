"""The script of every executable in the bundle; its name says which command it is."""

import os
import sys

from wordsearch_gui import cli

qt_folder = os.path.join(sys._MEIPASS, "PySide6", *([] if sys.platform == "win32" else ["Qt"]))
os.environ["QT_PLUGIN_PATH"] = os.path.join(qt_folder, "plugins")
if sys.platform == "win32":
    os.environ["PATH"] = sys._MEIPASS + os.pathsep + os.environ.get("PATH", "")
    # Only installer.nsi passes these.
    if sys.argv[1:] in (["--after-install"], ["--before-uninstall"]):
        from wordsearch_gui import desktop

        desktop.set_installed(sys.argv[1] == "--after-install")
        sys.exit()
elif sys.platform == "linux":
    # The loader has read this by now. Programs that we start must not get our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

if sys.argv[1:] == ["--decode-heic"]:
    from wordsearch_gui.importers.pictures.decode import heic_decoder, heic_system

    sys.exit(heic_decoder.main(heic_system.decode))

name = os.path.basename(sys.executable).lower().removesuffix(".exe")
sys.exit({"search": cli.search, "wordsearch-gui": cli.window}.get(name, cli.word_search)())
