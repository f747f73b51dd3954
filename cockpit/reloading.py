"""Following a file that the user edits in flight."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cockpit.loop import Step
from panels import Mistake

log = logging.getLogger(__name__)

POLL_S = 0.05

Change = Callable[[], None]


class Reloader:
    def __init__(self, path: Path) -> None:
        """Make it before the file is first read, so that no save is missed."""
        self._path = path
        self._seen = self._loaded = self._stamp()
        self._change: Change | None = None

    @contextmanager
    def watching(self, prepare: Callable[[], Change]) -> Iterator[None]:
        """`prepare` runs in a thread, and may be slow. The loop makes the change that it gives."""
        is_over = threading.Event()

        def watch() -> None:
            while not is_over.wait(POLL_S):
                self.look(prepare)

        thread = threading.Thread(target=watch, name="reloader", daemon=True)
        thread.start()
        try:
            yield
        finally:
            is_over.set()
            thread.join()

    def show(self, step: Step) -> None:
        if self._change:
            self._change()
            self._change = None
            log.info("%s is reloaded.", self._path.name)

    def look(self, prepare: Callable[[], Change]) -> None:
        """A file counts as saved once it has been the same twice, since editors write in stages."""
        earlier, self._seen = self._seen, self._stamp()
        if self._seen == earlier != self._loaded and not self._change:
            self._loaded = self._seen
            try:
                self._change = prepare()
            except Mistake as mistake:
                count = len(str(mistake).splitlines())  # the window shows only the first
                all_told = f" The console has all {count} mistakes." * (count > 1)
                log.warning("The panel stays as it was.%s %s", all_told, mistake)

    def _stamp(self) -> tuple[int, ...]:
        try:
            status = self._path.stat()
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_size, status.st_ino
