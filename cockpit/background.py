"""Work that goes on beside the loop."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def repeating(work: Callable[[], object], pause_s: float, name: str) -> Iterator[None]:
    """In a thread, over and over, until the block ends."""
    is_over = threading.Event()

    def repeat() -> None:
        while not is_over.is_set():
            work()
            time.sleep(pause_s)  # on Windows, waiting for the event would take 15.6 ms at least

    thread = threading.Thread(target=repeat, name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()
