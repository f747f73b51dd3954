"""Simulated Megas on pseudo-terminals. They stand in for hardware, so they only use idle time."""

import os
import select
import termios
import time
import tty
from contextlib import contextmanager, suppress
from multiprocessing import get_context

from cockpit.link.simulated.board import SimulatedBoard
from panels.boards import BOARD_TYPES

DEAF_AFTER_S = 2


@contextmanager
def far_ends(count, is_last_deaf=False):
    """Yields their ports. A deaf one stops reading in flight, and then no write to it returns."""
    context = get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=_serve, args=(far, count, is_last_deaf), daemon=True)
    process.start()
    try:
        yield near.recv()
    finally:
        process.kill()
        process.join()


def _serve(pipe, count, is_last_deaf):
    os.nice(19)
    terminals = dict(os.openpty() for _ in range(count))
    boards = {master: SimulatedBoard(BOARD_TYPES["mega"]) for master in terminals}
    for master, slave in terminals.items():
        tty.setraw(slave)
        os.set_blocking(master, False)
    pipe.send([os.ttyname(slave) for slave in terminals.values()])
    select.select(boards, [], [])
    deaf_at_s = time.perf_counter() + DEAF_AFTER_S
    while True:
        for master in select.select(boards, [], [], 0.1)[0]:
            boards[master].run_until(time.perf_counter())
            with suppress(BlockingIOError):
                os.write(master, boards[master].receive(os.read(master, 4096)))
        if is_last_deaf and len(boards) == count and time.perf_counter() > deaf_at_s:
            termios.tcflow(terminals[boards.popitem()[0]], termios.TCOOFF)
