"""Hostile bytes, on the PC build. It aborts on a memory fault, an overflow or a misused pin."""

import random

import pytest

from cockpit.link import framing, protocol
from cockpit.link.devices import DEVICES, FINE_PER_STEP, AddStepper, Course, command_shapes
from cockpit.link.protocol import Clear, Gauges
from cockpit.link.records import NO_PIN
from cockpit.link.simulated.device import Shaft
from flight.fields import descriptions_of
from tests.firmware import workloads
from tests.firmware.pc import PcBuild
from tests.link.bench import CRUISE, POWER_PIN, Host, Simulated, ask


def any_value(dice, bits):
    if bits.use:
        return dice.choice([dice.randrange(24), dice.randrange(72), NO_PIN])
    low, high = (
        bits.allowed if bits.allowed and dice.random() < 0.98 else (bits.lowest, bits.highest)
    )
    return dice.choice(
        [low, high, dice.randint(low, high), min(max(dice.randrange(9999), low), high)]
    )


def any_record(dice, kind):
    return kind(*(any_value(dice, bits) for bits in descriptions_of(kind).values()))


def any_gauges(dice, shapes):
    length = (sum(shape.bits for shape in shapes) + 7) // 8
    fields = dice.choice([dice.randbytes(length), bytes(length), b"\xff" * length])
    return framing.frame(protocol.encode(Gauges(0)) + fields)


@pytest.mark.parametrize("board_type", ["nano", "mega"])
def test_any_devices_and_any_commands_do_no_harm_and_the_simulated_board_agrees(
    toolchain, board_type
):
    dice, board, twin = random.Random(7), PcBuild(toolchain, board_type), Simulated(board_type)
    accepted = set()
    for _ in range(60):
        count, shapes = 0, []
        assert ask(board, Clear()) == ask(twin, Clear())
        for _ in range(40):
            request = any_record(dice, dice.choice([*DEVICES, AddStepper]))._replace(slot=count)
            identity = ask(board, request)
            assert identity == ask(twin, request), request
            if identity.devices > count:
                accepted.add(type(request))
                count, shapes = count + 1, shapes + command_shapes(request)
        for _ in range(20):
            board.ground(dice.randrange(20), dice.random() < 0.5)
            for end in board, twin:
                end.write(any_gauges(dice, shapes))
                end.sleep(0.02)
                end.read(4096)
        board.edges_s.clear()
    assert accepted == set(DEVICES)


def test_no_command_takes_any_stepper_past_its_ends(toolchain):
    dice, board = random.Random(11), PcBuild(toolchain)
    for _ in range(40):
        span, backlash = dice.choice([8, 100, 945]), dice.choice([0, 7])
        request = AddStepper(
            *(0, 4, 5, NO_PIN, NO_PIN, NO_PIN, 0, Course.BOUNDED, 0, 12),
            *(FINE_PER_STEP * span, 0, 0, 0, FINE_PER_STEP * backlash),
            *(dice.randint(500, 16384), 1, dice.choice([4, 5, 9, 73, 300, 4096])),
        )
        ask(board, Clear())
        assert ask(board, request).devices == 1
        motor = board.fit_motor("step_dir", [4, 5], Shaft())
        for _ in range(30):
            board.write(any_gauges(dice, command_shapes(request)))
            board.sleep(dice.choice([0.005, 0.03, 0.2]))
        position = 0
        for _, way in motor.steps:
            position += way
            assert 0 <= position <= span + backlash, request


def test_the_parser_outlives_noise_and_mutated_frames(toolchain):
    dice, board = random.Random(13), PcBuild(toolchain)
    messages = [kind for kind in protocol.MESSAGES.values() if kind is not protocol.Rename]
    for _ in range(300):
        data = b""
        for _ in range(30):
            payload = bytearray(protocol.encode(any_record(dice, dice.choice(messages))))
            payload[1:2] = dice.choice([b"", b"\0", b"\1", dice.randbytes(dice.randrange(130))])
            frame = bytearray(framing.frame(bytes(payload)))
            at = dice.randrange(len(frame))
            frame[at : at + dice.randrange(3)] = dice.randbytes(dice.randrange(3))
            data += frame
        board.write(data)
        board.sleep(len(data) * protocol.BYTE_S)
        board.read(1 << 20)
    Host(board).show(CRUISE, 0.5)
    assert board.pulse_us(POWER_PIN) == pytest.approx(1800)


def test_no_flipped_bit_moves_anything_on_a_full_panel(toolchain):
    board = PcBuild(toolchain, "mega")
    assert workloads.wrong_after_flips(board, "mega", 3000, random.Random(5), 0.005) == 0
