"""A pseudo-terminal with a board at its far end, running in real time."""

import os
import select
import threading
import time
from contextlib import contextmanager, suppress

from tests.needs import need

SLICE_S = 0.001


@contextmanager
def pseudo_terminal(far_end, after_each_slice=lambda: None, on_open=lambda: None):
    """Yields the path for pyserial. The far end has `read`, `write`, `now_s` and `sleep`.

    If it has a `baud` too, and the port is set to another, all that comes back is garbage.
    """
    need(hasattr(os, "openpty"), "pseudo-terminals")
    import termios
    import tty

    master, slave = os.openpty()
    tty.setraw(slave)
    path = os.ttyname(slave)
    os.close(slave)
    os.set_blocking(master, False)
    hang_up = select.poll()
    hang_up.register(master, select.POLLHUP)
    is_over = threading.Event()

    def is_garbled():
        baud = 57600 if termios.tcgetattr(master)[5] == termios.B57600 else 115200
        return abs(getattr(far_end, "baud", baud) / baud - 1) > 0.05

    def carry():
        offset_s, was_open = time.perf_counter() - far_end.now_s(), False
        while not is_over.is_set():
            is_open = not hang_up.poll(0)
            if is_open and not was_open:
                on_open()
            was_open = is_open
            with suppress(OSError):  # there is nothing to read
                data = os.read(master, 4096)
                os.write(master, b"\xf8") if is_garbled() else far_end.write(data)
            far_end.sleep(SLICE_S)
            with suppress(OSError):
                os.write(master, far_end.read(4096) * is_open)
            after_each_slice()
            time.sleep(max(offset_s + far_end.now_s() - time.perf_counter(), 0))

    thread = threading.Thread(target=carry)
    thread.start()
    try:
        yield path
    finally:
        is_over.set()
        thread.join()
        os.close(master)
