"""The firmware at the pins of a Mega in simavr, fed by the product's own host code."""

import math
import os
import random
import re
import statistics
from bisect import bisect_left
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from cockpit.controls.demo import DemoPilot
from flight import STEP_S, Settings, Simulator
from panels.dial import Dial
from tests.firmware import workloads
from tests.firmware.chip import Chip
from tests.firmware.pc import PcBuild
from tests.firmware.toolchain import Toolchain
from tests.firmware.workloads import LAMPS, SERVOS, homed, readings_of, sine_deg, stream
from tests.link.bench import Host

BASELINE_NAME = "MobiFlight 3.1.1"
BASELINE = {
    "update_bytes": 80,
    "update_to_lamp_ms": 7.44,
    "update_to_lamp_worst_ms": 8.18,
    "frames_per_s": 20,
    "tracking_rms_deg": 21.4,
    "steps_per_s": 976,
    "servo_resolution_us": 10.3,
    "wrong_after_flips": 601,
    "uno_ram_free_pct": 12,
}
UNO_RAM_BYTES = 2048
LAMP_PERIOD_S = 0.053  # out of step with the frames
SERVO_PIN = SERVOS["engine_power_pct"]


def measure():
    with TemporaryDirectory() as folder:
        toolchain = Toolchain(Path(folder))
        Chip(toolchain, "mega")  # so that it is built before the threads need it
        parts = update, tracking, top_speed, servo_resolution, flips, rest, uno, other_signals
        with ThreadPoolExecutor(os.cpu_count()) as threads:  # all the times are simulated
            results = list(threads.map(lambda part: part(toolchain), parts))
    return {name: value for figures in results for name, value in figures.items()}


def update(toolchain):
    chip = Chip(toolchain, "mega")
    host, _ = homed(chip)
    writes, send = [], chip.write
    chip.write = lambda data: (writes.append((chip.now_s(), len(data))), send(data))
    start_s = chip.now_s() + 1
    host.show(stream(sine_deg, LAMP_PERIOD_S), 1 + 400 * LAMP_PERIOD_S)
    written_s = [time_s for time_s, _ in writes]
    to_lamp_ms = [
        1000 * (edge_s - written_s[bisect_left(written_s, edge_s - edge_s % LAMP_PERIOD_S)])
        for edge_s in chip.edges_s[[*LAMPS.values()][-1]]
        if edge_s > start_s
    ]
    return {
        "update_bytes": max(length for _, length in writes),
        "update_to_lamp_ms": statistics.median(to_lamp_ms),
        "update_to_lamp_worst_ms": max(to_lamp_ms),
    }


def tracking(toolchain):
    return {
        **tracked(toolchain, "tracking", sine_deg, 10),
        **tracked(toolchain, "x27_tracking", sine_deg, 10, kind="x27"),
    }


def tracked(toolchain, name, needle_deg, seconds, kind="step_dir"):
    """The worst of the four needles, from 2 s on."""
    chip = Chip(toolchain, "mega")
    host, motors = homed(chip, kind=kind)
    start_s, frames = chip.now_s(), host.status.frames

    def shifted_deg(time_s):
        return needle_deg(time_s - start_s)

    host.show(stream(shifted_deg), seconds)
    errors = [workloads.errors_deg(one, shifted_deg, start_s + 2, chip.now_s()) for one in motors]
    figures = {
        f"{name}_rms_deg": max(math.hypot(*some) / math.sqrt(len(some)) for some in errors),
        f"{name}_peak_deg": max(abs(error) for some in errors for error in some),
    }
    if name == "tracking":
        figures["frames_per_s"] = (host.status.frames - frames) / seconds
    return figures


def other_signals(toolchain):
    def triangle_deg(time_s):
        return 75 + abs(300 * time_s % 300 - 150)  # it turns round at 300°/s

    def ramps_deg(time_s):
        return 75 + min(max(abs(100 * time_s % 400 - 200) - 25, 0), 150)  # with dead stops between

    return {
        **tracked(toolchain, "ramps", ramps_deg, 10),
        **tracked(toolchain, "flight", flown_climb_deg(), 40),
        **tracked(toolchain, "reversal", triangle_deg, 10),
        **jump(toolchain),
    }


def flown_climb_deg():
    """The vertical speed indicator, through the demo's take-off and climb."""
    dial, settings = Dial.of({-6000: 0, -2000: 75, 0: 150, 2000: 225, 6000: 300}), Settings()
    pilot = DemoPilot(settings)
    simulator = Simulator(settings, set_levers=pilot.set_levers)
    flight = [
        dial.needle_deg(simulator.step(pilot.controls(simulator.readings)).vertical_speed_fpm)
        for _ in range(round(41 / STEP_S))
    ]
    return lambda time_s: flight[round(time_s / STEP_S)]


def jump(toolchain):
    chip = Chip(toolchain, "mega")
    host, [motor, *_] = homed(chip)
    start_s = chip.now_s()
    host.show(readings_of(200), 1)
    errors = workloads.errors_deg(motor, lambda _: 200, start_s, chip.now_s())
    return {
        "jump_200_deg_ms": next(ms for ms, error in enumerate(errors) if error > -1),
        "jump_overshoot_deg": max(errors),
    }


def top_speed(toolchain):
    chip = Chip(toolchain, "mega")
    limits = "speed_dps: 2666, acceleration_dps2: 10000, homing_dps: 2666, travel_deg: 18005"
    host = Host(chip, workloads.full_panel(sweep_deg=18000, motor=limits))
    host.show(readings_of(), 8)
    host.show(readings_of(18000), 1)
    start_s, bad_frames, reports = chip.now_s(), host.status.bad_frames, set()
    for _ in range(40):
        host.show(lambda time_s: readings_of(18000, is_lit=time_s // 0.01 % 2), 0.05)
        reports.add(host.status.instruments[workloads.NEEDLES[0]])
    assert (len(reports), host.status.bad_frames) == (40, bad_frames), "the link is not alive"
    steps = [len(chip.pulses(workloads.motor_pins("step_dir", i)[0], start_s)) for i in range(4)]
    widths_us = [pulse.width_us for pulse in chip.pulses(SERVO_PIN, start_s)]
    return {
        "steps_per_s": min(steps) / (chip.now_s() - start_s),
        "servo_jitter_us": max(widths_us) - min(widths_us),
    }


def servo_resolution(toolchain):
    """The widest gap between the mean pulses of readings a tenth of a microsecond apart."""
    chip = Chip(toolchain, "mega")
    host, _ = homed(chip)
    means_us = []
    for tenths in range(30):
        host.show(readings_of(servo_deg=120 + tenths / 10 / 10.3), 0.45)
        pulses = chip.pulses(SERVO_PIN, chip.now_s() - 0.4)
        means_us.append(statistics.fmean(pulse.width_us for pulse in pulses))
    return {"servo_resolution_us": max(map(float.__sub__, means_us[1:], means_us, strict=False))}


def flips(toolchain):
    dice, chip, pc = random.Random(1992), Chip(toolchain, "mega"), PcBuild(toolchain, "mega")
    return {
        "wrong_after_flips": workloads.wrong_after_flips(chip, "mega", 1000, dice, 0.02),
        "wrong_after_flips_pc": workloads.wrong_after_flips(pc, "mega", 100_000, dice, 0.005),
    }


def rest(toolchain):
    chip = Chip(toolchain, "mega")
    host, motors = homed(chip)
    host.show(readings_of(150), 1)
    silent_from_s = chip.now_s()
    chip.sleep(2)
    starts_s = [next(at_s for at_s, _ in motor.steps if at_s > silent_from_s) for motor in motors]
    starts_s += [chip.edges_s[pin][-1] for pin in LAMPS.values()]
    return {"rest_after_s": max(starts_s) - silent_from_s}


def uno(toolchain):
    """What the variables and the deepest stack leave."""
    chip = Chip(toolchain, "uno")
    chip.watch_stack()
    homed(chip, "uno")[0].show(stream(sine_deg), 10)
    static_bytes = int(re.search(r"variables use (\d+)", toolchain.build_log("uno"))[1])
    return {"uno_ram_free_pct": 100 * (1 - (static_bytes + chip.stack_bytes) / UNO_RAM_BYTES)}
