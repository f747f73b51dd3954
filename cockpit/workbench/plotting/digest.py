"""A flight of any length, boiled down to what one page can show. No peak is lost."""

import numpy as np

from cockpit.arrivals import Arrival, Arrivals
from cockpit.columns import AT, SIBLINGS, Rows, step_of
from cockpit.recordings.recording import Recording, Stretch
from flight.units import KT_PER_MPH, MPS_PER_MPH

SLICES = 20_000
MOST_ARRIVALS = 1000
JUMP_M, FASTEST_MPS = 100, 2000
CURVES = (
    *("time_s", "north_m", "east_m", "altitude_ft", "airspeed_mph", "vertical_speed_fpm"),
    *(f"control_{name}" for name in ("roll", "pitch", "rudder", "throttle", "flaps", "brakes")),
)
WANTED = {
    *CURVES,
    *(name for family in SIBLINGS for name in family),
    *("track_deg", "roll_deg", "gear_contact", "crashed", "paused", "time_advance_on"),
}
PLACES = [AT[name] for name in CURVES]
NORTH, EAST, DOWN = AT["north_m"], AT["east_m"], [AT["gear_contact"], AT["crashed"]]


class Digest:
    """Each slice of time keeps the lowest and the highest value of every curve."""

    def __init__(self, recording: Recording, stretch: Stretch) -> None:
        self.stretch = stretch
        self.arrivals: list[Arrival] = []
        self.is_reckoned = not _has_positions(recording)  # the track, from speed and direction
        self._lows, self._highs = np.full((2, SLICES, len(CURVES)), np.nan)
        self._watch = Arrivals()
        self._last: Rows | None = None
        self._reckoned_m = 0j
        for page in range(recording.page_at(stretch.from_s), recording.page_at(stretch.to_s) + 1):
            rows = recording.rows(page)
            rows = rows[(stretch.from_s <= rows[:, 0]) & (rows[:, 0] <= stretch.to_s)]
            if len(rows):
                self._add(rows)
        self._part_at_new_starts()

    def curve(self, name: str) -> Rows:
        """Two points for each slice that has rows: its lowest value, and its highest."""
        column, has_rows = CURVES.index(name), ~np.isnan(self._lows[:, 0])
        return np.stack([self._lows[has_rows, column], self._highs[has_rows, column]], 1).ravel()

    def middles(self, name: str) -> Rows:
        return np.asarray(self.curve(name).reshape(-1, 2).mean(axis=1))

    def _add(self, rows: Rows) -> None:
        joined = np.vstack([rows[0] if self._last is None else self._last, rows])
        self._last = rows[-1].copy()
        self._look_for_arrivals(joined)
        if self.is_reckoned:
            self._reckon(rows, np.diff(joined[:, 0]))
        from_s, to_s = self.stretch
        slices = ((rows[:, 0] - from_s) / (to_s - from_s or 1) * (SLICES - 1)).astype(int)
        np.fmin.at(self._lows, slices, rows[:, PLACES])
        np.fmax.at(self._highs, slices, rows[:, PLACES])

    def _part_at_new_starts(self) -> None:
        """So that no line joins where one flight ended to where the next began."""
        [used] = np.nonzero(~np.isnan(self._lows[:, 0]))
        ends = np.stack([self._lows[used, :3], self._highs[used, :3]], 1).reshape(-1, 3)
        gaps_s, north_m, east_m = np.diff(ends, axis=0).T
        slice_s = (self.stretch.to_s - self.stretch.from_s) / SLICES
        [jumps] = np.nonzero(np.hypot(north_m, east_m) > JUMP_M + FASTEST_MPS * (gaps_s + slice_s))
        self._lows[used[jumps // 2], 1:] = self._highs[used[jumps // 2], 1:] = np.nan

    def _look_for_arrivals(self, rows: Rows) -> None:
        """Where the wheels neither touch nor leave, the first and the last row tell all."""
        flags = np.nan_to_num(rows[:, DOWN], nan=-1)
        for row in rows[[0, -1]] if (flags == flags[0]).all() else rows:
            self._watch.show(step_of(row))
            if arrival := self._watch.last:
                if self.arrivals and self.arrivals[-1].time_s == arrival.time_s:
                    self.arrivals[-1] = arrival  # with another bounce
                elif len(self.arrivals) < MOST_ARRIVALS:
                    self.arrivals.append(arrival)

    def _reckon(self, rows: Rows, gaps_s: Rows) -> None:
        speeds_mps = rows[:, AT["ground_speed_kt"]] / KT_PER_MPH * MPS_PER_MPH
        moves_m = speeds_mps * gaps_s * np.exp(1j * np.radians(rows[:, AT["track_deg"]]))
        places_m = self._reckoned_m + np.nancumsum(moves_m * (rows[:, AT["paused"]] != 1))
        self._reckoned_m, is_known = places_m[-1], ~np.isnan(moves_m)
        rows[is_known, NORTH], rows[is_known, EAST] = (
            places_m[is_known].real,
            places_m[is_known].imag,
        )


def _has_positions(recording: Recording) -> bool:
    """One that is made from the network may begin and end with silence."""
    pages = {share * (len(recording) - 1) // 4 for share in range(5)}
    return any(np.isfinite(recording.rows(page)[:, NORTH]).any() for page in sorted(pages))
