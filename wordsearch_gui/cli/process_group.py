"""A process with all that it starts, so that they can be ended together."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

_CREATE_SUSPENDED = 4


def _program(name: str, folder: str) -> str:
    """Finds it as a shell in that folder would. Windows itself would look in our folder, and beside us."""
    own = os.path.abspath(os.path.join(folder, name))
    is_own = sys.platform == "win32" and any(map(os.path.isfile, (own, f"{own}.exe")))
    return own if is_own or os.path.dirname(name) else name


class ProcessGroup(subprocess.Popen[bytes]):
    """Runs in the folder, with no input and with its output piped. On Windows the group is a job object."""

    def __init__(self, command: Sequence[str], folder: str) -> None:
        super().__init__(
            [_program(command[0], folder), *command[1:]],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            # So that it starts nothing before it is in its job.
            creationflags=_CREATE_SUSPENDED if sys.platform == "win32" else 0,
        )
        if sys.platform == "win32":
            from ctypes import windll

            self._job = subprocess.Handle(windll.kernel32.CreateJobObjectW(None, None))
            windll.kernel32.AssignProcessToJobObject(self._job, self._handle)
            windll.ntdll.NtResumeProcess(self._handle)

    def end(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                from ctypes import windll

                windll.kernel32.TerminateJobObject(self._job, 1)
                self.kill()
            else:
                os.killpg(self.pid, signal.SIGKILL)
