"""The starter panel at the pins of an Uno in simavr, fed by the product's own host code."""

import math
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.firmware.chip import Chip
from tests.firmware.toolchain import Toolchain
from tests.link.bench import AIRSPEED_PIN, CRUISE, GEAR_PIN, POWER_PIN, Host

SETTLE_S = 1
DEG_PER_US = 170 / 1000
LAMP_PERIOD_S = 0.053  # out of step with the frames


def swinging_us(time_s):
    return 1500 + 400 * math.sin(math.pi * time_s)


def readings_at(time_s):
    airspeed_mph = 0.4 * (swinging_us(time_s) - 1000)
    return CRUISE._replace(airspeed_mph=airspeed_mph, gear_contact=time_s // LAMP_PERIOD_S % 2)


def measure():
    with TemporaryDirectory() as folder:
        chip = Chip(Toolchain(Path(folder)))
    writes, send = [], chip.write
    chip.write = lambda data: (writes.append((chip.now_s(), len(data))), send(data))
    Host(chip).show(readings_at, 10)

    errors_deg = [
        DEG_PER_US * (pulse.width_us - swinging_us(pulse.time_s))
        for pulse in chip.pulses(AIRSPEED_PIN, SETTLE_S)
    ]
    steady_us = [pulse.width_us for pulse in chip.pulses(POWER_PIN, SETTLE_S)]
    to_lamp_s = [
        edge_s - next(at_s for at_s, _ in writes if at_s >= edge_s - edge_s % LAMP_PERIOD_S)
        for edge_s in chip.edges_s[GEAR_PIN]
        if edge_s > SETTLE_S
    ]
    chip.sleep(1)
    last_held_s = max(pulse.time_s for pulse in chip.pulses(POWER_PIN) if pulse.width_us > 1799)
    return {
        "update_bytes": writes[-1][1],
        "update_to_lamp_ms": 1000 * statistics.median(to_lamp_s),
        "update_to_lamp_worst_ms": 1000 * max(to_lamp_s),
        "tracking_rms_deg": math.sqrt(statistics.fmean(error**2 for error in errors_deg)),
        "tracking_peak_deg": max(map(abs, errors_deg)),
        "servo_jitter_us": max(steady_us) - min(steady_us),
        "rest_after_s": last_held_s + 0.02 - writes[-1][0],
    }
