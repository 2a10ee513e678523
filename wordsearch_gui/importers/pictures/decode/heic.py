"""Has a child process decode HEIC, so that a fault in the decoder cannot take unsaved work along."""

import os
import subprocess
import sys
from importlib.util import find_spec

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Joined, Message

# The decoder's exit status when its output is the reason for a refusal.
REFUSED = 65
_IN_BUNDLE = getattr(sys, "frozen", False)


def _command() -> list[str]:
    if _IN_BUNDLE:
        # The bundle has no `python -m`, so its entry script knows this flag.
        return [sys.executable, "--decode-heic"]
    return [sys.executable, "-P", "-m", f"{__name__}_decoder"]


def as_ppm(data: bytes) -> bytes:
    """Upright and at the working size."""
    if not (_IN_BUNDLE or find_spec("pillow_heif")):
        raise ModuleNotFoundError(name="pillow_heif")
    limits.require_within(len(data), limits.MAX_HEIC_BYTES, Over.BYTES_OF_HEIC)
    # The child finds its modules where we do, and in the bundle sets up its own libraries.
    environment = {"PYTHONPATH": os.pathsep.join(sys.path), "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    try:
        done = subprocess.run(
            _command(),
            input=data,
            capture_output=True,
            env=os.environ | environment,
            timeout=limits.MAX_HEIC_SECONDS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except subprocess.TimeoutExpired:
        raise limits.exceeded(limits.MAX_HEIC_SECONDS, Over.HEIC_SECONDS) from None
    except OSError as error:
        raise PuzzleFileFormatException(
            Message("the HEIC decoder cannot be started: {strerror}", strerror=error.strerror)
        ) from None
    if done.returncode == REFUSED:
        raise PuzzleFileFormatException(Joined([done.stdout.decode(errors="replace")]))
    if done.returncode:
        raise PuzzleFileFormatException(
            Message("the HEIC decoder crashed on this picture, which may be damaged")
        )
    return done.stdout
