"""From a scene to samples."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cockpit.screen.scene import Scene
from flight import Readings
from flight.units import M_PER_FT

RATE_HZ = 22050
LOOP_S = 2
FIRING_HZ = 60  # of the engine, at a pitch of 1
HORN_HZ = 740
HEARD_WITHIN_M = 120  # of an aircraft that the pilot has left
HARDEST_FPM = 1500

type Samples = NDArray[np.float64]


def _loop(level_at: Callable[[Any], Any], seed: int) -> Samples:
    """A sound with that spectrum, whose end joins its start."""
    hz = np.fft.rfftfreq(LOOP_S * RATE_HZ, 1 / RATE_HZ).round(3)
    phases = np.exp(2j * np.pi * np.random.default_rng(seed).random(len(hz)))
    samples = np.fft.irfft(np.where(hz > 20, level_at(hz + 1e-9), 0) * phases)
    return np.asarray(0.25 * samples / samples.std())


def _engine(hz: Any) -> Any:
    """A radial's cylinders never fire quite alike, which puts a lump between its harmonics."""
    tones = 1.0 * (hz % FIRING_HZ < 0.1) + 0.3 * (hz % (FIRING_HZ / 4) < 0.1)
    return (tones + 0.025) / (1 + (hz / 170) ** 1.5)


def _band(middle_hz: float, octaves: float) -> Callable[[Any], Any]:
    return lambda hz: np.exp(-((np.log2(hz / middle_hz) / octaves) ** 2))


class Voice:
    """A loop, whose pitch and loudness glide from each block to the next."""

    def __init__(self, samples: Samples) -> None:
        self._samples = np.append(samples, samples[0])
        self._at, self._pitch, self._gain = 0.0, 1.0, 0.0

    def play(self, count: int, gain: float, pitch: float = 1.0) -> Samples | float:
        if not (gain or self._gain):
            return 0.0
        glide = np.arange(1, count + 1) / count
        places = self._at + np.cumsum(self._pitch + (pitch - self._pitch) * glide)
        whole, part = np.divmod(places % (len(self._samples) - 1), 1)
        before, after = self._samples[whole.astype(int)], self._samples[whole.astype(int) + 1]
        gains = self._gain + (gain - self._gain) * glide
        self._at, self._pitch, self._gain = whole[-1] + part[-1], pitch, gain
        return np.asarray(gains * (before + (after - before) * part))


class Synthesiser:
    def __init__(self) -> None:
        self._engine, self._wind = Voice(_loop(_engine, 1)), Voice(_loop(_band(600, 1.6), 2))
        roar = _loop(_band(110, 2.4), 3)
        self._rocket, self._wheels = Voice(roar), Voice(roar)
        time_s = np.arange(len(roar)) / RATE_HZ
        beat = 2 * np.pi * HORN_HZ * time_s
        self._horn = Voice(0.3 * (np.sin(beat) + np.sin(3 * beat) / 4))
        thump = np.sin(2 * np.pi * 58 * time_s) * np.exp(-time_s / 0.09)
        self._touch = 0.7 * thump + 0.9 * _loop(_band(1500, 0.25), 5) * np.exp(-time_s / 0.11)
        self._crash = thump + 3 * roar * np.exp(-time_s / 0.35)
        self._ringing: Samples = np.zeros(0)
        self._last_touch: tuple[float, int] | None = None
        self._was_crashed = False

    def block(self, scene: Scene, count: int) -> NDArray[np.int16]:
        now = Readings._make(np.nan_to_num(scene.readings).tolist())
        nearness = 0.0 if now.paused or now.crashed or scene.is_stale else _nearness(scene.readings)
        power, speed = now.engine_power_pct / 100, min(now.airspeed_mph / 400, 1.5)
        rolling = now.gear_contact * min(4 * speed, 1) * (0.15 if now.on_runway else 0.4)
        mix = np.zeros(count)
        mix += self._engine.play(count, nearness * (0.3 + 0.35 * power), 0.55 + 1.05 * power)
        mix += self._wind.play(count, nearness * 0.3 * speed**1.5, 0.5 + speed)
        mix += self._rocket.play(count, nearness * 0.8 * now.rocket_burning, 1.6)
        mix += self._wheels.play(count, nearness * rolling, 0.5)
        mix += self._horn.play(count, 0.45 * now.stall_warning * (nearness == 1))

        self._strike(scene)
        ringing, self._ringing = self._ringing[:count], self._ringing[count:]
        mix[: len(ringing)] += ringing
        return (22_000 * np.tanh(mix)).astype(np.int16)

    def _strike(self, scene: Scene) -> None:
        arrival, is_crashed = scene.arrival, scene.readings.crashed == 1
        touch = arrival and (arrival.time_s, arrival.bounces)
        if is_crashed and not self._was_crashed:
            self._ringing = self._crash * _nearness(scene.readings)
        elif arrival and touch != self._last_touch and not is_crashed:
            hardness = min(abs(arrival.before.get("vertical_speed_fpm") or 0) / HARDEST_FPM, 1)
            self._ringing = self._touch * (0.4 + 0.6 * hardness) * _nearness(scene.readings)
        self._last_touch, self._was_crashed = touch, is_crashed


def _nearness(now: Readings) -> float:
    if now.pilot_aboard != 0:
        return 1.0
    aircraft = now.north_m, now.east_m, now.altitude_ft * M_PER_FT
    pilot = now.pilot_north_m, now.pilot_east_m, now.pilot_altitude_ft * M_PER_FT
    return 0.9 / (1 + math.dist(*np.nan_to_num([aircraft, pilot])) / HEARD_WITHIN_M)
