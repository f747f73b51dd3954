"""A process's memory, from the text of Linux's /proc/self/status."""

import re
from pathlib import Path

PEAK, RESIDENT = "VmHWM", "VmRSS"


def memory_mb(kind, status=None):
    """By default, of this process."""
    status = status or Path("/proc/self/status").read_text()
    return int(re.search(rf"{kind}:\s*(\d+)", status)[1]) / 1024
