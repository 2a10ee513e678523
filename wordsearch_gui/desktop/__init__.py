"""Registers the app, its icon and its file types for the current user, and undoes that."""

import sys
from pathlib import Path

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import Message

if sys.platform == "win32":
    from wordsearch_gui.desktop import windows as system
else:
    from wordsearch_gui.desktop import freedesktop as system

_ON_MACOS = Message("macOS does this itself: move WordSearch.app into Applications, or out of it.")


def _window_command() -> list[str]:
    executable = Path(sys.executable)
    frozen = getattr(sys, "frozen", False)
    if sys.platform == "win32":
        executable = executable.with_name("WordSearch-gui.exe" if frozen else "pythonw.exe")
    # -P keeps Python from importing out of the folder of the puzzle that was double-clicked.
    return [str(executable)] if frozen else [str(executable), "-P", "-m", "wordsearch_gui"]


def set_registered(wanted: bool) -> Message:
    """Returns a sentence for the user."""
    if sys.platform == "darwin":
        return _ON_MACOS
    try:
        if not wanted:
            system.unregister()
            return Message("WordSearch is no longer in your applications menu.")
        system.register(_window_command())
    except (OSError, InputError) as error:
        raise InputError(Message("cannot change the desktop: {error}", error=str(error))) from None
    return Message("WordSearch is now in your applications menu, and opens .pz and .wordsearch files.")


if sys.platform == "win32":

    def set_installed(wanted: bool) -> None:
        """The installer's share: the registration, and the commands on the PATH."""
        from wordsearch_gui.desktop.windows_path import set_on_path

        # Another copy may have taken the registration over since.
        if wanted or system.is_registered(_window_command()):
            set_registered(wanted)
        set_on_path(str(Path(sys.executable).parent), wanted)
