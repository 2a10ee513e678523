"""python -m tests.benchmarks [shell] [hard] [window] [tuning] [readers] [making] [bends] [pictures] [bundle]

Needs Linux, gcc, a JDK and Xvfb. Without a name, it runs all but `bundle`.
"""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks import bends, bundle, making, pictures, readers, shell, tuning, window
from tests.benchmarks.yardsticks import workloads

PARTS = {
    "shell": shell.main,
    "hard": shell.hard,
    "window": window.main,
    "tuning": tuning.main,
    "readers": readers.main,
    "making": making.main,
    "bends": bends.main,
    "pictures": pictures.report,
}

with tempfile.TemporaryDirectory() as name:
    for workload in workloads.SIZES:
        workloads.write(Path(name), workload)
    for part in sys.argv[1:] or PARTS:
        (PARTS | {"bundle": bundle.main})[part](Path(name))
