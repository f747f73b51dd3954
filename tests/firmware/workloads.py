"""The panel and the signals on which MobiFlight was measured, for tests and benchmarks alike."""

import math
from itertools import accumulate

from cockpit.link import framing
from cockpit.link.layout import Layout
from cockpit.link.simulated.device import Shaft
from flight import Readings
from tests.link.bench import Host, panel_of

NEEDLES = "airspeed_mph", "airspeed_kt", "airspeed_kmh", "altitude_m"
SERVOS = {"engine_power_pct": 10, "temperature_pct": 11}
LAMPS = {"gear_contact": 12, "gear_left": 14, "gear_right": 15, "stalled": 16}
STEPS_PER_DEG = 3
HOME_STEPS = 15  # from the stop to the dial's zero
HOMING_S = 2.4


def motor_pins(kind, index):
    first, count = (2, 2) if kind == "step_dir" else (22, 4)
    return list(range(first + count * index, first + count * (index + 1)))


def full_panel(board_type="mega", kind="step_dir", sweep_deg=300, motor="speed_dps: 600"):
    """Four steppers, two servos and four lamps. A reading is its needle's angle."""
    lines = [
        f"{name}: {{reading: {name}, dial: {{0: 0, {sweep_deg}: {sweep_deg}}}, output: "
        f"{{kind: {kind}, pins: {motor_pins(kind, index)}, steps_per_turn: 1080, {motor}}}}}"
        for index, name in enumerate(NEEDLES)
    ]
    lines += [
        f"{name}: {{reading: {name}, dial: {{0: 0, 180: 180}}, "
        f"output: {{kind: servo, pin: {pin}, pulse_us: [544, 2400]}}}}"
        for name, pin in SERVOS.items()
    ]
    lines += [
        f"{name}: {{reading: {name}, output: {{kind: lamp, pin: {pin}}}}}"
        for name, pin in LAMPS.items()
    ]
    return panel_of(f"instruments: {{{', '.join(lines)}}}", board_type)


def readings_of(needle_deg=0, servo_deg=120, is_lit=True):
    return Readings(
        **dict.fromkeys(NEEDLES, needle_deg),
        **dict.fromkeys(SERVOS, servo_deg),
        **dict.fromkeys(LAMPS, is_lit),
    )


def sine_deg(time_s):
    return 150 + 100 * math.sin(math.pi * time_s)


def stream(needle_deg, lamp_period_s=0.01):
    """The whole panel changing."""
    return lambda time_s: readings_of(
        needle_deg(time_s), 135 + 30 * math.sin(math.pi * time_s), time_s // lamp_period_s % 2
    )


def homed(board, board_type="mega", kind="step_dir"):
    """Its host and its four motors, with the needles at zero."""
    motors = [
        board.fit_motor(kind, motor_pins(kind, index), Shaft(400, stops=(0, 945)))
        for index in range(len(NEEDLES))
    ]
    host = Host(board, full_panel(board_type, kind))
    host.show(readings_of(), HOMING_S + 0.3)
    assert [motor.shaft.position for motor in motors] == [HOME_STEPS] * len(motors)
    for motor in motors:
        motor.steps.clear()
    return host, motors


def path_of(motor, start_s, end_s):
    """Its steps from zero, in each millisecond."""
    moves = [0] * round(1000 * (end_s - start_s) + 1)
    for time_s, way in motor.steps:
        if time_s <= end_s:
            moves[min(max(math.ceil(1000 * (time_s - start_s)), 0), len(moves) - 1)] += way
    return list(accumulate(moves))


def errors_deg(motor, needle_deg, start_s, end_s):
    return [
        steps / STEPS_PER_DEG - needle_deg(start_s + ms / 1000)
        for ms, steps in enumerate(path_of(motor, start_s, end_s))
    ]


def fastest(path, window_ms):
    """The most steps a second, and a second squared, less what rounding to steps could add."""
    window_s = window_ms / 1000
    moves = [later - earlier for earlier, later in zip(path, path[window_ms:], strict=False)]
    changes = [later - earlier for earlier, later in zip(moves, moves[window_ms:], strict=False)]
    return (max(map(abs, moves)) - 1) / window_s, (max(map(abs, changes)) - 3) / window_s**2


def wrong_after_flips(board, board_type, trials, dice, wait_s):
    """Each damaged frame asks for other values and every lamp off. A good frame follows it."""
    host, motors = homed(board, board_type)
    settled, layout = readings_of(150), Layout(full_panel(board_type), "main")
    host.show(settled, 1)
    good = layout.gauges(0, settled, now_s=0)

    def pins():
        changes = [len(motor.steps) for motor in motors]
        changes += [len(board.edges_s[pin]) for pin in LAMPS.values()]
        return changes, [board.pulse_us(pin) for pin in SERVOS.values()]

    wrong, (changes, pulses_us) = 0, pins()
    for _ in range(trials):
        other = readings_of(dice.uniform(0, 300), dice.uniform(0, 180), is_lit=False)
        frame = bytearray(layout.gauges(dice.randrange(256), other, now_s=0))
        bit = dice.randrange(8 * len(framing.END), 8 * len(frame))
        frame[bit // 8] ^= 1 << bit % 8
        board.write(bytes(frame) + good)
        board.sleep(wait_s)
        board.read(4096)
        (changes, now_us), before = pins(), changes
        wrong += changes != before or math.dist(now_us, pulses_us) > 4
        for pin in SERVOS.values():
            del board.edges_s[pin][: max(len(board.edges_s[pin]) // 2 - 1, 0) * 2]
    return wrong
