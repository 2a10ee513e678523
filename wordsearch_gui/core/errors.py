"""Everything that can be wrong with a user's input."""

from wordsearch_gui.core.picture import Picture


class InputError(Exception):
    """Says what is wrong and, where known, in which file and on which line."""

    def __init__(self, cause: str, line: int | None = None, file: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.file = file
        # What `line` counts in, where the user can correct it.
        self.text: str | None = None
        self.picture: Picture | None = None

    @property
    def located_cause(self) -> str:
        return f"line {self.line}: {self.cause}" if self.line else self.cause

    @property
    def headline(self) -> str:
        """The one line that the commands print, after their own name."""
        return str(self)

    def __str__(self) -> str:
        if not self.file:
            return self.located_cause
        return f"{self.file}{',' if self.line else ':'} {self.located_cause}"


class CannotOpenError(InputError, OSError):
    @property
    def headline(self) -> str:
        return f"cannot open {self.file}"


class ReadError(InputError, OSError):
    @property
    def headline(self) -> str:
        return f"error reading {self.file}"


class PuzzleFileFormatException(InputError, ValueError):
    """The grid, or the file that should hold it, is not valid."""

    @property
    def headline(self) -> str:
        return "invalid puzzle file"


class WordListFormatError(PuzzleFileFormatException):
    @property
    def headline(self) -> str:
        return "invalid word list file"


class LayoutError(PuzzleFileFormatException):
    """A file that is read by its content could not be understood."""

    @property
    def headline(self) -> str:
        return f"invalid puzzle file {self.file}: {self.located_cause}"


class LimitError(PuzzleFileFormatException):
    pass


NO_GRID = "no grid of letters was found in it"
ONLY_WORDS = "it is a list of words, with no grid"


class NoGridError(PuzzleFileFormatException):
    """Whatever this is, it is no puzzle."""


class OnlyWordsError(NoGridError):
    """A list of words, from which a puzzle could be made."""


class MakingError(InputError):
    """The cause ends with what would work."""

    @property
    def headline(self) -> str:
        return f"cannot make a puzzle: {self.cause}"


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
            blamed.text, blamed.picture = error.text, error.picture
            raise blamed from None


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
