import numpy as np
import pygame
import pytest

from cockpit.arrivals import Arrival
from cockpit.screen.sound.speaker import Speaker
from cockpit.screen.sound.synthesis import HORN_HZ, RATE_HZ, Synthesiser
from flight import Readings
from tests.screen.looking import PARKED, scene_of

BLOCK = RATE_HZ // 4
CRUISE = {"gear_contact": 0, "engine_power_pct": 50, "airspeed_mph": 200}


def heard(scene):
    """Once it has glided there."""
    synthesiser = Synthesiser()
    return [synthesiser.block(scene, BLOCK) for _ in range(2)][1].astype(float)


def level(samples, low_hz=0, high_hz=RATE_HZ):
    hz = np.fft.rfftfreq(len(samples), 1 / RATE_HZ)
    return np.linalg.norm(np.fft.rfft(samples)[(low_hz <= hz) & (hz <= high_hz)])


def test_the_engine_rises_in_pitch_and_loudness_with_power():
    idle, full = (heard(scene_of(engine_power_pct=pct)) for pct in (10, 100))
    idle_peak, full_peak = (np.abs(np.fft.rfft(samples)).argmax() for samples in (idle, full))
    assert full_peak > 2 * idle_peak
    assert level(full) > 1.4 * level(idle)


@pytest.mark.parametrize(
    ("change", "band_hz"),
    [
        ({"airspeed_mph": 450}, (1200, 4000)),
        ({"stall_warning": 1}, (HORN_HZ - 5, HORN_HZ + 5)),
        ({"rocket_burning": 1}, (0, 2000)),
    ],
    ids=["wind", "stall", "rocket"],
)
def test_each_sound_stands_out(change, band_hz):
    plain, changed = heard(scene_of(**CRUISE)), heard(scene_of(**CRUISE | change))
    assert level(changed, *band_hz) > 1.6 * level(plain, *band_hz)


def test_a_touch_sounds_once_and_louder_if_it_is_harder():
    def squeals(sink_fpm):
        arrival = Arrival(PARKED._replace(vertical_speed_fpm=-sink_fpm), "the runway", 1.0)
        synthesiser, scene = Synthesiser(), scene_of()._replace(arrival=arrival)
        return [level(synthesiser.block(scene, BLOCK), 1300, 1700) for _ in range(4)]

    soft, hard = squeals(100), squeals(1500)
    assert hard[0] > 1.5 * soft[0] > 5 * soft[-1]


@pytest.mark.parametrize(
    "scene", [scene_of(paused=1), scene_of()._replace(is_stale=True)], ids=["paused", "stale"]
)
def test_it_falls_silent(scene):
    assert not heard(scene).any()


def test_blocks_join_without_a_click_and_absent_readings_are_no_harm():
    synthesiser = Synthesiser()
    scenes = [scene_of(engine_power_pct=pct) for pct in (0, 100, 0, 100)]
    scenes.append(scene_of(**Readings()._asdict()))
    steps = np.abs(np.diff([float(x) for one in scenes for x in synthesiser.block(one, 500)]))
    assert steps[499::500].max() < np.percentile(steps, 99.9)


def test_with_no_audio_device_it_flies_silently(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    Speaker().play(scene_of())
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr() == ("", "")
