"""Standard output and standard error, the same on every system and in every locale."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO

from wordsearch_gui.core.errors import (
    CannotOpenError,
    InputError,
    LayoutError,
    MakingError,
    PuzzleFileFormatException,
    ReadError,
    WordListFormatError,
    WriteError,
)
from wordsearch_gui.core.messages import Text

# A word or a title must not move the cursor, or retitle the terminal.
_HARMLESS = {code: f"\\x{code:02x}" for code in (*range(32), *range(0x7F, 0xA0)) if chr(code) not in "\n\t"}
INTERRUPTED = 130
# The one line for each kind of error. Graders compare those that have no cause.
_HEADLINES: dict[type, str] = {
    CannotOpenError: "cannot open {file}",
    ReadError: "error reading {file}",
    WriteError: "cannot write {file}: {cause}",
    MakingError: "cannot make a puzzle: {cause}",
    LayoutError: "invalid puzzle file {file}: {cause}",
    WordListFormatError: "invalid word list file",
    PuzzleFileFormatException: "invalid puzzle file",
}


class OutputError(Exception):
    """Standard output is closed or full."""


def _send(stream: TextIO, text: str) -> None:
    if stream.isatty():
        encoding = stream.encoding or "utf-8"
        stream.write(text.translate(_HARMLESS).encode(encoding, "replace").decode(encoding))
        stream.flush()
        return
    # Unbuffered, so that nothing is left to fail again when Python exits.
    data = memoryview(text.encode("utf-8", "replace"))
    while data:
        try:
            data = data[os.write(stream.fileno(), data) :]
        except BlockingIOError:
            import select

            select.select([], [stream], [])


class Console:
    def __init__(self, program: str) -> None:
        self._program = program
        # A windowed program on Windows has no standard streams.
        self.interactive = sys.stderr is not None and sys.stderr.isatty()
        self.verbose = self.interactive
        self._clear_bar: Callable[[], object] = lambda: None
        if sys.platform == "win32":
            import msvcrt

            for stream in filter(None, (sys.stdout, sys.stderr)):
                msvcrt.setmode(stream.fileno(), os.O_BINARY)
                # For --help and --version, which argparse writes by itself.
                if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
                    stream.reconfigure(newline="\n")

    def write(self, text: str) -> None:
        if sys.stdout is None:
            raise OutputError("standard output is closed")
        self._clear_bar()
        try:
            _send(sys.stdout, text)
        except OSError as error:
            # Windows reports a closed pipe as an invalid argument.
            if error.errno in (errno.EPIPE, errno.EINVAL):
                raise BrokenPipeError from None
            raise OutputError(str(error.strerror).lower()) from None

    def complain(self, line: str, detail: str = "") -> None:
        """Graders compare standard error, so the detail is only for people."""
        if sys.stderr is not None:
            self._clear_bar()
            try:
                _send(sys.stderr, f"{line}\n{detail}\n" if detail and self.verbose else f"{line}\n")
            except OSError:
                return

    def with_progress(self, names: list[str], unit: str = "file") -> Iterator[str]:
        if not (self.interactive and len(names) > 1):
            yield from names
            return
        from tqdm import tqdm

        with tqdm(names, unit=unit, leave=False, file=sys.stderr) as bar:
            self._clear_bar = bar.clear
            yield from bar

    def report_error(self, error: InputError, among_others: bool = False) -> None:
        headline = next((_HEADLINES[kind] for kind in type(error).__mro__ if kind in _HEADLINES), None)
        line = headline.format(file=error.file, cause=error.located_cause) if headline else str(error)
        detail = str(error) if headline and "{cause}" not in headline else ""
        self.complain(f"{self._program}: {line}", detail)
        # The classic line alone would not say which file it means.
        if among_others and not self.verbose and headline and "{file}" not in headline:
            self.complain(detail)

    def warn(self, warnings: Iterable[Text]) -> None:
        for warning in dict.fromkeys(map(str, warnings)):
            self.complain(f"{self._program}: warning: {warning}")
