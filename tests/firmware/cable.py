"""A pseudo-terminal with a board at its far end, running in real time."""

import os
import threading
import time
from contextlib import contextmanager, suppress

from tests.needs import need

SLICE_S = 0.001


@contextmanager
def pseudo_terminal(far_end, after_each_slice=lambda: None):
    """Yields the path for pyserial. The far end has `read`, `write`, `now_s` and `sleep`."""
    need(hasattr(os, "openpty"), "pseudo-terminals")
    import tty

    master, slave = os.openpty()
    tty.setraw(slave)
    os.set_blocking(master, False)
    is_over = threading.Event()

    def carry():
        offset_s = time.perf_counter() - far_end.now_s()
        while not is_over.is_set():
            with suppress(BlockingIOError):
                far_end.write(os.read(master, 4096))
            far_end.sleep(SLICE_S)
            with suppress(BlockingIOError):
                os.write(master, far_end.read(4096))
            after_each_slice()
            time.sleep(max(offset_s + far_end.now_s() - time.perf_counter(), 0))

    thread = threading.Thread(target=carry)
    thread.start()
    try:
        yield os.ttyname(slave)
    finally:
        is_over.set()
        thread.join()
        os.close(master)
        os.close(slave)
