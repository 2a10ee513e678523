"""Everything that can be wrong with a user's input."""

from typing import TYPE_CHECKING

from wordsearch_gui.core.messages import Joined, Message

if TYPE_CHECKING:
    from wordsearch_gui.core.picture import Picture


class InputError(Exception):
    """Says what is wrong and, where known, in which file and on which line."""

    def __init__(self, cause: Message, line: int | None = None, file: str | None = None) -> None:
        super().__init__(str(cause))
        self.cause = cause
        self.line = line
        self.file = file
        # What `line` counts in, where the user can correct it.
        self.text: str | None = None
        self.picture: Picture | None = None
        # Of a file that is not Unicode, the one that it was taken to be in.
        self.encoding: str | None = None

    @property
    def located_cause(self) -> Message:
        cause = self.cause
        if self.encoding:
            cause = Message("{cause} (read as {encoding} text)", cause=cause, encoding=self.encoding)
        return Message("line {line}: {cause}", line=self.line, cause=cause) if self.line else cause

    @property
    def message(self) -> Message:
        if not self.file:
            return self.located_cause
        return Joined([self.file, self.located_cause], ", " if self.line else ": ")

    def __str__(self) -> str:
        return str(self.message)


class CannotOpenError(InputError, OSError):
    pass


class ReadError(InputError, OSError):
    pass


class WriteError(InputError):
    pass


class PuzzleFileFormatException(InputError, ValueError):
    """The grid, or the file that should hold it, is not valid."""


class WordListFormatError(PuzzleFileFormatException):
    pass


class LayoutError(PuzzleFileFormatException):
    """A file that is read by its content could not be understood."""


class LimitError(PuzzleFileFormatException):
    pass


NO_GRID = Message("no grid of letters was found in it")
ONLY_WORDS = Message("it is a list of words, with no grid")


class NoGridError(PuzzleFileFormatException):
    """Whatever this is, it is no puzzle."""


class MakingError(InputError):
    """`advice` says what would work."""

    def __init__(self, obstacle: Message, advice: Message | None = None) -> None:
        super().__init__(Joined([obstacle, advice], "; ") if advice else obstacle)
        self.obstacle, self.advice = obstacle, advice


def system_cause(error: Exception) -> Message:
    return Joined([str(getattr(error, "strerror", None) or error).lower()])


class Blame:
    """Within this context, a format error is attributed to `file` and becomes a `kind`."""

    def __init__(self, file: str, kind: type[PuzzleFileFormatException] = PuzzleFileFormatException) -> None:
        self._file = file
        self._kind = kind

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, PuzzleFileFormatException) and error.file is None:
            blamed = self._kind(error.cause, error.line, self._file)
            blamed.text, blamed.picture, blamed.encoding = error.text, error.picture, error.encoding
            raise blamed from None
