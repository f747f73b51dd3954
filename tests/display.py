"""A virtual X display."""

import subprocess
from contextlib import contextmanager

from tests.needs import need_programs


@contextmanager
def virtual_display(size="1400x900"):
    """Yields the value for DISPLAY."""
    need_programs("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
