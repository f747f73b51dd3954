from itertools import islice

import pytest

from cockpit.clock import Metronome, SimulatedClock

PERIOD_S = 0.01


def beat_times_s(work_s):
    """When each beat came, if the work after it took so long."""
    clock = SimulatedClock()
    metronome, times_s = Metronome(clock, PERIOD_S), []
    for seconds, _ in zip(work_s, metronome, strict=False):
        times_s.append(clock.now_s())
        clock.sleep(seconds)
    return metronome, times_s


def test_work_between_beats_causes_no_drift():
    metronome, times_s = beat_times_s([0.001, 0.009, 0.004] * 1000)
    assert times_s[-1] == pytest.approx(30)
    assert (metronome.rate_hz, metronome.late_p99_ms) == pytest.approx((100, 0))


def test_a_short_stall_is_caught_up_with():
    _, times_s = beat_times_s([0.035, 0, 0, 0, 0])
    assert times_s == pytest.approx([0.01, 0.045, 0.045, 0.045, 0.05])


def test_most_of_a_long_stall_is_dropped():
    _, times_s = beat_times_s([3, *[0] * 50])
    assert sum(time_s == pytest.approx(3.01) for time_s in times_s) == 11
    assert times_s[-1] == pytest.approx(3.4)


@pytest.mark.parametrize(("late_beats", "late_p99_ms"), [(9, 0), (11, 2)])
def test_lateness_is_the_99th_percentile(late_beats, late_p99_ms):
    metronome, _ = beat_times_s(islice([0.012, 0] * late_beats + [0] * 1000, 1000))
    assert metronome.late_p99_ms == pytest.approx(late_p99_ms)
