"""Following a file that the user edits in flight."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from cockpit.background import repeating
from cockpit.loop import Step
from panels import Mistake

log = logging.getLogger(__name__)

POLL_S = 0.05

type Change = Callable[[], None]


class Reloader:
    def __init__(self, path: Path) -> None:
        """Make it before the file is first read, so that no save is missed."""
        self._path = path
        self._seen = self._loaded = self._stamp()
        self._change: Change | None = None

    def watching(self, prepare: Callable[[], Change]) -> AbstractContextManager[None]:
        """`prepare` runs in a thread, and may be slow. The loop makes the change that it gives."""
        return repeating(lambda: self.look(prepare), POLL_S, "reloader")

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
