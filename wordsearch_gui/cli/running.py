"""Runs other people's solvers, each within limits of time and output. This is no sandbox."""

import os
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from threading import Lock, Thread
from typing import IO

from wordsearch_gui.cli.process_group import ProcessGroup
from wordsearch_gui.core.errors import system_cause
from wordsearch_gui.core.grading import Run
from wordsearch_gui.core.text import shortened

MOST_OUTPUT = 1_000_000
# A process that has left its group may hold the pipes open. Its output is awaited for so many seconds.
_LAST_WORDS = 1


def _collect(stream: IO[bytes] | None, kept: bytearray, process: ProcessGroup) -> None:
    while stream and (data := os.read(stream.fileno(), 1 << 16)):
        kept += data
        if len(kept) > MOST_OUTPUT:
            process.end()
            break
    if stream:
        stream.close()


def _cause_of_crash(errors: bytes, status: int) -> str:
    """The line that names the error: Python has it last, and Java first."""
    lines = [each.strip() for each in errors.decode(errors="replace").splitlines() if each[:1].strip()]
    named = [each for each in lines if "Error" in each or "Exception" in each] or lines
    ending = (signal.strsignal(-status) or "").lower() if status < 0 else ""
    return shortened(named[-1], 120) if named else ending or f"exit status {status}"


class Runner:
    def __init__(self, seconds: float) -> None:
        self._seconds, self._lock = seconds, Lock()
        self._running: set[ProcessGroup] = set()
        self._is_stopped = False

    def run(self, command: Sequence[str], folder: str) -> Run:
        with self._lock:
            if self._is_stopped:
                return Run(failure="no-start")
            try:
                process = ProcessGroup(command, folder)
            except (OSError, ValueError) as error:
                cause = (
                    f"{command[0]}: {system_cause(error)}"
                    if os.path.isdir(folder)
                    else "there is no such folder"
                )
                return Run(failure="no-start", detail=cause)
            self._running.add(process)
        output, errors = bytearray(), bytearray()
        streams = (process.stdout, output), (process.stderr, errors)
        readers = [Thread(target=_collect, args=(*each, process), daemon=True) for each in streams]
        for reader in readers:
            reader.start()
        status = None
        with suppress(subprocess.TimeoutExpired):
            status = process.wait(self._seconds)
        process.end()
        process.wait()
        with self._lock:
            self._running.discard(process)
        for reader in readers:
            reader.join(_LAST_WORDS)
        if max(len(output), len(errors)) > MOST_OUTPUT:
            return Run(failure="flood")
        if status is None:
            return Run(failure="hang", detail=f"over {self._seconds:g} s")
        return (
            Run(failure="crash", detail=_cause_of_crash(bytes(errors), status))
            if status
            else Run(bytes(output))
        )

    def stop(self) -> None:
        """Ends every run, and lets no other begin."""
        with self._lock:
            self._is_stopped = True
            for process in self._running:
                process.end()
