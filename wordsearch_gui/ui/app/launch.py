"""Starts the window, or says in one line why Qt can't. Qt is imported late, since that can fail too."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from wordsearch_gui import tuning

if TYPE_CHECKING:
    from wordsearch_gui.ui.app.window import MainWindow

_PLUGINS = {"DISPLAY": "libqxcb.so", "WAYLAND_DISPLAY": "libqwayland*.so"}


def display_exists() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    return any(map(os.environ.get, _PLUGINS)) or platform.startswith(("eglfs", "linuxfb"))


def missing_library(error: Exception) -> str:
    # In the bundle, the loader's own error comes wrapped in a vague one.
    name, found, _ = str(error.__cause__ or error).partition(": cannot open shared object file")
    return f"the system library {name} is missing" if found else str(error).splitlines()[0]


def _why_no_platform(plugin_folder: Path) -> str:
    """Qt blames xcb-cursor whatever is wrong, so this asks the system's loader instead."""
    import ctypes

    displays = [variable for variable in _PLUGINS if os.environ.get(variable)]
    for variable in displays:
        for plugin in plugin_folder.glob(_PLUGINS[variable]):
            try:
                ctypes.CDLL(str(plugin))
            except OSError as error:
                return missing_library(error)
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform and not platform.startswith(("xcb", "wayland")):
        return f"Qt can't use the platform {platform!r} that QT_QPA_PLATFORM names"
    if not displays:
        return "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)"
    return f"the display {os.environ[displays[0]]} does not answer"


def run(begin: "Callable[[MainWindow], None]", complain: Callable[[str], None], opens: bool) -> int:
    def give_up(cause: str) -> None:
        complain(f"WordSearch: cannot open the window: {cause}")

    tuning.stop_collecting()
    try:
        from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler

        from wordsearch_gui.ui.app.application import Application
    except ImportError as error:
        give_up(missing_library(error))
        return 1

    def exit_before_qt_aborts(kind: QtMsgType, _context: object, _message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            give_up(
                _why_no_platform(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms"))
            )
            os._exit(1)

    qInstallMessageHandler(exit_before_qt_aborts)
    application = Application()
    qInstallMessageHandler(None)
    application.exit_on(signal.SIGINT, signal.SIGTERM)
    return application.run(begin, opens)
