"""Replaces files whole or not at all."""

import os
import shutil
import sys
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from errno import EACCES, EISDIR
from hashlib import blake2b

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import InputError

_PAUSES = (0.01, 0.05, 0.1, 0.3, 0.5, 1) if sys.platform == "win32" else ()


class WriteError(InputError):
    @property
    def headline(self) -> str:
        return f"cannot write {self.file}: {self.cause}"


def same_file(one: str, other: str | None) -> bool:
    return bool(other and os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other))


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()


def fingerprint(path: str) -> str | None:
    """Of what a file holds now. A pipe has none, since looking would use it up."""
    with suppress(OSError, ValueError):
        if os.path.isfile(path) and os.path.getsize(path) <= limits.MAX_FILE_BYTES:
            with open(path, "rb") as stream:
                return digest(stream.read())
    return None


def _beside(path: str) -> str:
    return os.path.join(os.path.dirname(path), f".wordsearch-{os.urandom(6).hex()}.tmp")


def _stage(target: str, staged: str, data: bytes) -> None:
    if os.path.isdir(target):
        raise OSError(EISDIR, "it is a folder")
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise OSError(EACCES, "the file is read-only")
    with open(staged, "xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    with suppress(OSError):
        shutil.copymode(target, staged)


def _replace(source: str, target: str) -> None:
    """Windows refuses while a file is open, as it briefly is for a virus scanner or a reload of our own."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    return os.replace(source, target)


def write_files(contents: Mapping[str, bytes], spare: Collection[str] = ()) -> None:
    """Writes all of them, or leaves every one as it was. `spare` are files that none may replace."""
    if clash := next((path for path in contents for each in spare if same_file(path, each)), None):
        raise WriteError("the puzzle was read from it", file=clash)
    targets = {path: os.path.realpath(path) for path in contents}
    staged = {path: _beside(target) for path, target in targets.items()}
    # Whatever is replaced before the last file may have to be put back.
    backups = {path: _beside(targets[path]) for path in list(contents)[:-1] if os.path.exists(path)}
    replaced = []
    try:
        for path, data in contents.items():
            _stage(targets[path], staged[path], data)
            if path in backups:
                shutil.copy2(targets[path], backups[path])
        for path in contents:
            _replace(staged[path], targets[path])
            replaced.append(path)
    except OSError as error:
        cause = str(error.strerror or error).lower()
        for done in replaced:
            backup = backups.pop(done, None)
            try:
                _replace(backup, targets[done]) if backup else os.remove(targets[done])
            except OSError:
                cause += f"; {done} was already written" + (
                    f", and the old one is {backup}" if backup else ""
                )
        raise WriteError(cause, file=path) from None
    finally:
        for leftover in (*staged.values(), *backups.values()):
            with suppress(OSError):
                os.remove(leftover)
