"""The window, as the loop sees it.

It is another process, so that neither drawing nor dragging can make the loop late. For each frame
it sends its keys and mouse and gets the newest scene, so nothing ever queues up.
"""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from contextlib import suppress

from cockpit.keys import Touches
from cockpit.loop import Step
from cockpit.screen.scene import KeyHelp, Scene
from cockpit.screen.window_process import run_window
from panels import Mistake, Panel

CLOSE_TIMEOUT_S = 1.0
UNCAUGHT_EXCEPTION = 1  # as an exit status


class Window:
    def __init__(
        self,
        panel: Panel,
        key_help: KeyHelp,
        scene_of: Callable[[Step], Scene],
        on_touches: Callable[[Touches], None],
        on_close: Callable[[], None],
    ) -> None:
        self._scene_of, self._on_touches, self._on_close = scene_of, on_touches, on_close
        self._newest: Step | None = None
        self._is_closing = False
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(
            target=run_window, args=(far_end, panel, key_help), name="window", daemon=True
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
        self._thread.start()

    def show(self, step: Step) -> None:
        self._newest = step

    def close(self) -> None:
        self._is_closing = True
        self._process.join(CLOSE_TIMEOUT_S)
        has_failed = self._process.exitcode == UNCAUGHT_EXCEPTION
        self._process.kill()  # in case it is frozen
        self._process.join()
        self._thread.join()
        if has_failed:
            raise ChildProcessError("the window has failed, with the error shown above")

    def _serve(self) -> None:
        with self._pipe, suppress(EOFError, OSError):
            while not self._is_closing:
                self._on_touches(self._pipe.recv())
                self._pipe.send(self._newest and self._scene_of(self._newest))
        self._on_close()
