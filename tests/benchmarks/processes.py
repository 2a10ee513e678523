"""Times whole processes side by side."""

import os
import statistics
import subprocess
import sys
import tempfile
from typing import NamedTuple

# A child's peak memory starts at its parent's size, so a small parent measures it.
_METER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
open(sys.argv[1], "w").write(f"{time.perf_counter() - start} {usage.ru_maxrss} {status}")
"""


class Result(NamedTuple):
    milliseconds: float
    megabytes: float
    output: bytes


def _once(command):
    # An installed program has its bytecode.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.NamedTemporaryFile("r") as figures, tempfile.TemporaryFile() as output:
        meter = [sys.executable, "-S", "-c", _METER, figures.name, *map(str, command)]
        subprocess.run(meter, stdout=output, stderr=subprocess.DEVNULL, env=environment, check=True)
        seconds, kilobytes, status = map(float, figures.read().split())
        assert os.waitstatus_to_exitcode(int(status)) in (0, 3), command
        output.seek(0)
        return Result(seconds * 1000, kilobytes / 1000, output.read())


def race(commands, runs):
    """Taking turns, after a warm-up: each one's median time, peak memory and output."""
    rounds = [{name: _once(command) for name, command in commands.items()} for _ in range(runs + 1)][1:]
    return {
        name: Result(
            statistics.median(each[name].milliseconds for each in rounds),
            max(each[name].megabytes for each in rounds),
            rounds[-1][name].output,
        )
        for name in commands
    }


def table(heading, rows):
    print(f"\n| {heading} |\n|{'---|' * (heading.count('|') + 1)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
