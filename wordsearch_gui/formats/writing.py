"""Replaces files whole or not at all."""

import os
import shutil
import signal
import sys
import threading
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import blake2b

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import WriteError, system_cause
from wordsearch_gui.core.messages import Joined, Message

WINDOWS_PAUSES = (0.01, 0.05, 0.1, 0.3, 0.5, 1)
_PAUSES = WINDOWS_PAUSES if sys.platform == "win32" else ()
_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


def same_file(one: str, other: str | int | None) -> bool:
    """`other` may be a file descriptor."""
    with suppress(OSError, ValueError):
        return other is not None and os.path.samefile(one, other)
    return False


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
        raise WriteError(Message("it is a folder"))
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise WriteError(Message("the file is read-only"))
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


@contextmanager
def _stops_postponed() -> Iterator[list[int]]:
    """Ctrl+C and its like are noted, and take effect at the end. The window waits for its other threads."""
    received: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    heeded = [each for each in _STOPS if is_main and signal.getsignal(each) != signal.SIG_IGN]
    usual = {each: signal.signal(each, lambda number, _: received.append(number)) for each in heeded}
    try:
        yield received
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)
        if received:
            signal.raise_signal(received[0])


def require_spared(paths: Collection[str], spare: Collection[str | int]) -> None:
    if clash := next((path for path in paths for each in spare if same_file(path, each)), None):
        raise WriteError(Message("the puzzle was read from it"), file=clash)


def write_files(contents: Mapping[str, bytes], spare: Collection[str] = ()) -> None:
    """Writes all of them, or leaves every one as it was. `spare` are files that none may replace."""
    require_spared(contents, spare)
    with _stops_postponed() as stops:
        _write_all(contents, stops)


def _write_all(contents: Mapping[str, bytes], stops: Collection[int]) -> None:
    """A stop that comes once the first file is in place waits for the last."""
    targets = {path: os.path.realpath(path) for path in contents}
    staged = {path: _beside(target) for path, target in targets.items()}
    # Whatever is replaced before the last file may have to be put back.
    backups = {path: _beside(targets[path]) for path in list(contents)[:-1] if os.path.exists(path)}
    replaced = []
    try:
        for path, data in contents.items():
            if stops:
                raise WriteError(Message("it was interrupted"))
            _stage(targets[path], staged[path], data)
            if path in backups:
                shutil.copy2(targets[path], backups[path])
        for path in contents:
            _replace(staged[path], targets[path])
            replaced.append(path)
    except (OSError, WriteError) as error:
        causes = [error.cause if isinstance(error, WriteError) else system_cause(error)]
        for done in replaced:
            backup = backups.pop(done, None)
            try:
                _replace(backup, targets[done]) if backup else os.remove(targets[done])
            except OSError:
                causes.append(
                    Message(
                        "{done} was already written, and the old one is {backup}", done=done, backup=backup
                    )
                    if backup
                    else Message("{done} was already written", done=done)
                )
        raise WriteError(Joined(causes, "; "), file=path) from None
    finally:
        for leftover in (*staged.values(), *backups.values()):
            with suppress(OSError):
                os.remove(leftover)
