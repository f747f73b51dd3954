"""The ways in which a flight is told to stop, so that it always ends in good order."""

import signal
import threading
from types import TracebackType
from typing import Any, Self

SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # each system lacks one of them
    if hasattr(signal, name)
]


class Stop:
    """Inside it, a signal only asks for the stop. So does an error in a thread, raised on exit."""

    def __init__(self) -> None:
        self.is_asked = False
        self._error: BaseException | None = None

    def ask(self, *_: Any) -> None:
        self.is_asked = True

    def __enter__(self) -> Self:
        self._handlers = {number: signal.signal(number, self.ask) for number in SIGNALS}
        self._excepthook, threading.excepthook = threading.excepthook, self._thread_failed
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        threading.excepthook = self._excepthook
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        if self._error and not error:
            raise self._error

    def _thread_failed(self, failure: threading.ExceptHookArgs) -> None:
        # An rfc2217:// port's own thread dies of noise. Its board notices, and opens it again.
        if not (failure.thread and failure.thread.name.startswith("pySerial")):
            self._error = failure.exc_value
            self.ask()
