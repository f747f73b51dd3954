"""The command in a process of its own, in real time, watched through its recording."""

import csv
import json
import signal
import subprocess
import sys
import time

PATIENCE_S = 20


def wait_for(condition, patience_s=PATIENCE_S):
    deadline_s = time.monotonic() + patience_s
    while not (result := condition()):
        assert time.monotonic() < deadline_s
        time.sleep(0.01)
    return result


def rows_so_far(recording):
    lines = recording.read_text().splitlines() if recording.exists() else []
    return list(csv.DictReader(lines[:-1]))


class Running:
    def __init__(self, recording, *options):
        self._recording, self._notices = recording, recording.with_suffix(".log")
        command = [sys.executable, "-m", "cockpit", *map(str, options)]
        with self._notices.open("w") as notices:
            self.process = subprocess.Popen(
                [*command, "--headless", "--json", "--record", recording],
                stdout=subprocess.PIPE,
                stderr=notices,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    @property
    def notices(self):
        return self._notices.read_text()

    def rows(self):
        return rows_so_far(self._recording)

    def latest(self, column):
        rows = self.rows()
        return float(rows[-1][column]) if rows and rows[-1][column] else None

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        summary = json.loads(self.process.communicate(timeout=PATIENCE_S)[0])
        assert (self.process.returncode, "Traceback" in self.notices) == (0, False)
        return summary
