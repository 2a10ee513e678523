"""Writes a `.lnk` file through the shell's COM interfaces. Qt's own links can't hold arguments."""

import sys

assert sys.platform == "win32"

import ctypes
from contextlib import ExitStack, suppress
from pathlib import Path
from uuid import UUID

_SHELL_LINK, _I_SHELL_LINK, _I_PERSIST_FILE = (
    UUID(f"{number}-0000-0000-C000-000000000046").bytes_le for number in ("00021401", "000214F9", "0000010B")
)
_IN_PROCESS = 1
# Places in the interfaces' tables of methods.
_QUERY_INTERFACE, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_PATH = 0, 2, 6, 11, 20


def _call(interface: ctypes.c_void_p, place: int, *arguments: object) -> None:
    """Raises OSError on a failure."""
    table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
    method = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (len(arguments) + 1))(table[place])
    method(interface, *arguments)


def write_shortcut(path: Path, program: str, arguments: str) -> None:
    com, link, file = ctypes.oledll.ole32, ctypes.c_void_p(), ctypes.c_void_p()
    with ExitStack() as afterwards:
        # It refuses if this thread already uses COM in another way, which serves as well.
        with suppress(OSError):
            com.CoInitialize(None)
            afterwards.callback(ctypes.windll.ole32.CoUninitialize)
        com.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
        afterwards.callback(_call, link, _RELEASE)
        _call(link, _SET_PATH, program)
        _call(link, _SET_ARGUMENTS, arguments)
        _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
        afterwards.callback(_call, file, _RELEASE)
        _call(file, _SAVE, str(path), True)
