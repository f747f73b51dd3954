"""Any moment of a recording, without waiting for the disk: a thread reads ahead."""

from concurrent.futures import Future, ThreadPoolExecutor

from cockpit.columns import Rows, step_of
from cockpit.loop import Step
from cockpit.recordings.recording import Recording

PAGES_AHEAD = 3


class Tape:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="tape")
        self._pages: dict[int, Future[Rows]] = {}

    def at(self, time_s: float, may_wait: bool) -> Step | None:
        """Or None, until that part has been read. It raises any mistake that is found there."""
        number = self._recording.page_at(time_s)
        self._read_from(number)
        page, following = self._pages[number], self._pages.get(number + 1)
        if not (may_wait or page.done()):
            return None
        rows = page.result()
        after = rows[:, 0].searchsorted(time_s, side="right")
        earlier = step_of(rows[after - 1])
        if after < len(rows):
            later = step_of(rows[after])
        elif following is None:
            return earlier
        elif may_wait or following.done():
            later = step_of(following.result()[0])
        else:
            return None
        # Backwards, so that a flag keeps its value until the row that changes it.
        share = (later.time_s - time_s) / (later.time_s - earlier.time_s)
        return Step(time_s, earlier.controls, later.readings.towards(earlier.readings, share))

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)

    def _read_from(self, number: int) -> None:
        wanted = range(number, min(number + 1 + PAGES_AHEAD, len(self._recording)))
        for passed in self._pages.keys() - wanted:
            self._pages.pop(passed).cancel()
        for ahead in wanted:
            if ahead not in self._pages:
                self._pages[ahead] = self._reader.submit(self._recording.rows, ahead)
