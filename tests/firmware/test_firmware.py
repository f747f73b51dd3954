"""What only the real firmware can show. The rest is in tests/conformance."""

import re
from itertools import pairwise

import pytest

import firmware
from cockpit.link import framing, header, protocol
from cockpit.link.protocol import Clear, Hello
from cockpit.link.simulated.device import Shaft
from flight import Readings
from panels.boards import LED_PIN
from tests.firmware import workloads
from tests.firmware.chip import Chip
from tests.link.bench import AIRSPEED_PIN, CRUISE, POWER_PIN, Host, ask, panel_of


def test_the_generated_headers_are_current():
    for path, text in header.headers().items():
        assert path.read_text() == text, "run python -m cockpit.link.header"


@pytest.mark.parametrize("board_type", ["uno", "mega", "leonardo"])
def test_the_sketch_builds_without_a_warning(toolchain, board_type):
    log = toolchain.build_log(board_type)
    ours = [line for line in log.splitlines() if "/corncob/" in line or "/sketch/" in line]
    assert "Sketch uses" in log
    assert not ours
    assert firmware.SKETCH.stem == firmware.SKETCH_FOLDER.name  # or the IDE will not open it


@pytest.mark.parametrize("board_type", ["uno", "mega", "leonardo"])
def test_pulses_are_steady_while_the_link_is_busy(toolchain, write, board_type):
    starter = (firmware.SKETCH_FOLDER.parents[1] / "panels" / "starter.yaml").read_text()
    chip = Chip(toolchain, board_type)
    Host(chip, write(starter.replace("type: uno", f"type: {board_type}"))).show(CRUISE, 1.5)

    pulses = chip.pulses(AIRSPEED_PIN, since_s=0.5)
    assert [pulse.width_us for pulse in pulses] == pytest.approx([1250] * 50, abs=0.6)
    periods_s = [later.time_s - earlier.time_s for earlier, later in pairwise(pulses)]
    assert periods_s == pytest.approx([0.02] * 49, abs=2e-6)


def test_a_servo_starts_from_rest_and_never_jumps(toolchain):
    chip = Chip(toolchain)
    Host(chip).show(CRUISE._replace(engine_power_pct=100), 0.4)
    widths_us = [1000, *(pulse.width_us for pulse in chip.pulses(POWER_PIN))]
    assert max(later - earlier for earlier, later in pairwise(widths_us)) < 110
    assert widths_us[-1] == pytest.approx(2000, abs=1)


def test_clearing_never_cuts_a_pulse_short(toolchain):
    chip = Chip(toolchain)
    for wait_ms in range(20):
        Host(chip).show(CRUISE, 0.1)
        chip.sleep(wait_ms / 1000)
        ask(chip, Clear())
    assert min(pulse.width_us for pulse in chip.pulses(POWER_PIN)) > 999


def test_the_led_blinks_only_while_there_is_no_host(toolchain):
    chip = Chip(toolchain)
    Host(chip).show(CRUISE, 0.7)
    assert chip.edges_s[LED_PIN] == []
    chip.sleep(1.3)
    assert len(chip.edges_s[LED_PIN]) >= 3


def test_a_full_panel_tracks_on_an_uno_with_steady_servos_and_ram_to_spare(toolchain):
    chip = Chip(toolchain)
    host, motors = workloads.homed(chip, "uno")
    chip.watch_stack()
    start_s = chip.now_s()
    host.show(lambda time_s: workloads.readings_of(workloads.sine_deg(time_s)), 2.5)

    for motor in motors:
        errors_deg = workloads.errors_deg(motor, workloads.sine_deg, start_s + 1.5, chip.now_s())
        assert max(map(abs, errors_deg)) < 2
    widths_us = [pulse.width_us for pulse in chip.pulses(10, start_s)]
    assert max(widths_us) - min(widths_us) < 4
    static_bytes = int(re.search(r"variables use (\d+)", toolchain.build_log("uno"))[1])
    assert static_bytes + chip.stack_bytes <= 0.75 * 2048


@pytest.mark.parametrize(("steppers", "servos", "chains"), [(8, 1, 0), (4, 5, 2)])
def test_on_the_busiest_board_no_motor_stumbles(toolchain, steppers, servos, chains):
    chip, pairs = Chip(toolchain, "mega"), [[14 + 2 * n, 15 + 2 * n] for n in range(steppers)]
    motors = [chip.fit_motor("step_dir", pins, Shaft(stops=(0, 9999))) for pins in pairs]
    fast = "speed_dps: 666, acceleration_dps2: 9000, homing_dps: 666"
    outputs = [f"kind: step_dir, pins: {pins}, {fast}" for pins in pairs]
    outputs += [f"kind: servo, pin: {34 + n}" for n in range(servos)]
    lines = [f"dial: {{0: 0, 1: 300}}, output: {{{text}}}" for text in outputs]
    for pins in [[2, 3, 4], [5, 6, 7]][:chains]:
        lines.append(f"digits: 8, output: {{kind: max7219, pins: {pins}, chip: 3}}")
    instruments = ", ".join(f"i{n}: {{reading: load_g, {line}}}" for n, line in enumerate(lines))
    host = Host(chip, panel_of(f"instruments: {{{instruments}}}", "mega"))
    host.show(Readings(load_g=0), 0.9)
    start_s = chip.now_s()
    host.show(Readings(load_g=1), 0.7)

    assert [motor.shaft.position for motor in motors] == [12 * 305] * steppers
    assert host.status.bad_frames == 0
    for motor in motors:
        times_s = [time_s for time_s, _ in motor.steps if time_s > start_s][30:-30]
        assert max(later - earlier for earlier, later in pairwise(times_s)) < 0.002


@pytest.mark.parametrize(("board_type", "a1"), [("mega", 55), ("leonardo", 19)])
def test_meters_and_potentiometers_work_on_the_other_chips(toolchain, board_type, a1):
    meter = "{reading: engine_power_pct, dial: {0: 0, 100: 90}, output: {kind: meter, pin: 3}}"
    knob = "{control: throttle, kind: potentiometer, pin: A1}"
    chip = Chip(toolchain, board_type)
    chip.set_volts(a1, 1)
    host = Host(
        chip, panel_of(f"{{instruments: {{m: {meter}}}, inputs: {{k: {knob}}}}}", board_type)
    )
    host.show(CRUISE, 0.15)
    assert (chip.duty(3), host.status.inputs["k"]) == pytest.approx((0.8, 0.2), abs=0.01)


def test_a_buzzer_has_its_pitch(toolchain):
    chip, buzzer = (
        Chip(toolchain),
        "{reading: gear_contact, output: {kind: buzzer, pin: 6, tone_hz: 800}}",
    )
    Host(chip, panel_of(f"instruments: {{horn: {buzzer}}}")).show(CRUISE, 0.2)
    assert len(chip.pulses(6, since_s=chip.now_s() - 0.1)) == pytest.approx(80, abs=1)


@pytest.mark.parametrize(("board_type", "bootloader"), [("uno", "old nano"), ("mega", "mega")])
def test_a_hung_board_restarts_without_entering_its_bootloader(toolchain, board_type, bootloader):
    images = dict([(0, toolchain.image(board_type)), toolchain.bootloader(bootloader)])
    chip = Chip(toolchain, board_type, images)
    chip.reset()
    chip.sleep(1.5)
    lamp = "{reading: gear_contact, output: {kind: lamp, pin: 12}}"
    servo = "{reading: engine_power_pct, dial: {0: 0, 100: 90}, output: {kind: servo, pin: 9}}"
    host = Host(chip, panel_of(f"instruments: {{gear: {lamp}, power: {servo}}}", board_type))
    host.show(CRUISE, 0.3)
    for _ in range(2):
        chip.hang()
        chip.sleep(0.35)
        assert (chip.is_lit(12), chip.pulse_us(9)) == (False, None)
        host.show(CRUISE, 0.35)
        assert (chip.is_lit(12), chip.pulse_us(9)) == (True, pytest.approx(1800, abs=1))


def test_a_name_stored_in_the_first_format_is_read_and_other_data_is_no_name(toolchain):
    chip, stored = Chip(toolchain), b"\1" + b"left".ljust(32, b"\0")
    chip.write_eeprom(stored + framing.crc16(stored).to_bytes(2, "big"))
    assert protocol.name_in(ask(chip, Hello())) == "left"
    chip.write_eeprom(b"\1right")
    assert protocol.name_in(ask(chip, Hello())) == ""


@pytest.mark.parametrize(
    ("board_type", "bootloader"), [("uno", "optiboot"), ("uno", "old nano"), ("mega", "mega")]
)
def test_no_bootloader_is_kept_waiting_by_the_host(toolchain, board_type, bootloader):
    """Neither as the port is opened, nor when the board is reset in flight."""
    images = dict([(0, toolchain.image(board_type)), toolchain.bootloader(bootloader)])
    chip, lamp = Chip(toolchain, board_type, images), "{kind: lamp, pin: 12}"
    host = Host(
        chip, panel_of(f"instruments: {{a: {{reading: gear_contact, output: {lamp}}}}}", board_type)
    )
    for contact in 1, 0, 1:
        chip.reset()
        host.show(CRUISE._replace(gear_contact=contact), 1.3)
        assert host.status.instruments == {"a": contact}
