"""The window, as the loop sees it.

It is another process, so that neither drawing nor dragging can make the loop late. For each frame
it sends its wishes and gets what has changed in the scene, so nothing ever queues up.
"""

import logging
import math
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from cockpit.loop import Step
from cockpit.screen.outlook import Outlook
from cockpit.screen.scene import Scene, Wishes
from flight import STEP_S
from panels import Mistake, Panel
lazy from cockpit.screen.window_process import run_window

log = logging.getLogger(__name__)

CLOSE_TIMEOUT_S = 1.0
FROZEN_AFTER_S = 0.5


class Window:
    def __init__(
        self,
        panel: Panel,
        outlook: Outlook,
        scene_of: Callable[[Step], Scene],
        hear: Callable[[Wishes], None],
    ) -> None:
        self.panel = self._first_panel = panel  # set it, to show another
        self._scene_of, self._hear = scene_of, hear
        self._latest: tuple[Step, Step, float] | None = None  # two steps, and when the later came
        self._wishes = Wishes(None, view=outlook.view)
        self._frozen_at_s = math.inf
        self._is_closing = False
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(
            target=_run, args=(far_end, panel, outlook), name="window", daemon=True
        )
        # The process inherits this, and so is deaf to Ctrl-C while it is still starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        self._process.start()
        signal.signal(signal.SIGINT, handler)
        far_end.close()
        with suppress(EOFError, OSError):  # it has ended already, as the thread is about to find
            if refusal := self._pipe.recv():
                self._process.join()
                raise Mistake(refusal)
        self._thread = threading.Thread(target=self._serve, name="window", daemon=True)

    def show(self, step: Step) -> None:
        latest, now_s = self._latest, time.perf_counter()
        self._latest = latest[1] if latest else step, step, now_s
        if not latest:
            self._thread.start()
        if now_s > self._frozen_at_s:
            self._frozen_at_s = math.inf
            self._hear(self._wishes._replace(touches=None, choices=()))

    def close(self) -> None:
        self._is_closing = True
        if self._latest:
            self._process.join(CLOSE_TIMEOUT_S)
        self._process.kill()  # in case it is frozen
        self._process.join()
        if self._latest:
            self._thread.join()

    def _serve(self) -> None:
        sent: dict[str, object] = {"panel": self._first_panel}
        with self._pipe, suppress(EOFError, OSError):
            while not self._is_closing:
                parts = {"panel": self.panel, **self._scene_of(self._now())._asdict()}
                news = {name: one for name, one in parts.items() if one is not sent.get(name)}
                self._pipe.send(news)
                sent = parts
                self._wishes = self._pipe.recv()
                self._frozen_at_s = time.perf_counter() + FROZEN_AFTER_S
                self._hear(self._wishes)
                if self._wishes.has_quit:
                    return
        if not self._is_closing:
            self._frozen_at_s = math.inf
            self._hear(Wishes(None, view=self._wishes.view))
            log.warning("The window has gone. The flight and the boards go on, until Ctrl-C.")

    def _now(self) -> Step:
        """Frames fall between steps. To show the nearest would make the picture judder."""
        assert self._latest
        earlier, later, came_s = self._latest
        share = min((time.perf_counter() - came_s) / STEP_S, 1)
        time_s = earlier.time_s + share * (later.time_s - earlier.time_s)
        return Step(time_s, later.controls, earlier.readings.towards(later.readings, share))


def _run(pipe: Connection, panel: Panel, outlook: Outlook) -> None:
    """Naming `run_window` as the target would import all drawing into the loop's process."""
    run_window(pipe, panel, outlook)
