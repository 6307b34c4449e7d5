"""The wall time of a command, and the peak memory of its own process. That is read from /proc, so it needs Linux."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

SCALING_ALLOWANCE = 1.2  # over the ratio of the amounts of work
MEMORY_TARGET_MB = 300
PRECOMPILING_SECONDS = 120


def await_precompiler(cache: Path) -> None:
    """Headers are precompiled after a command ends, which must not slow the next."""
    deadline = time.monotonic() + PRECOMPILING_SECONDS
    while any(cache.glob("gridsmith-in-transit-*")) and time.monotonic() < deadline:
        time.sleep(0.1)


def measure(command: list[str | Path], cache: Path) -> tuple[float, float]:
    """Return the seconds and the megabytes of a run, which must succeed."""
    start, peak_kb = time.perf_counter(), 0
    process = subprocess.Popen(command, env={**os.environ, "GRIDSMITH_CACHE": str(cache)}, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        if match := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
            peak_kb = int(match[1])
        time.sleep(0.02)
    seconds = time.perf_counter() - start
    if process.returncode != 0:
        sys.exit(f"{command[1]} exited with {process.returncode}")
    await_precompiler(cache)
    return seconds, peak_kb / 1024
