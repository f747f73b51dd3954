"""The devices that a board can have, on the wire: how each is added, commanded and reported.

The board accepts a request only if each field is as its annotation allows, so no frame can set
up anything unsafe.
"""

from enum import IntEnum
from typing import Annotated, NamedTuple

from cockpit.link.records import Bits, Byte, Flag, Record, Shape, between
from panels import outputs, steppers
from panels.boards import Use
from panels.display import MAX_DIGITS

CARRY_ON_MS = 30  # how long after a frame a needle keeps to its rate
BLINK_MS = 256  # on, and then off, while there is no host

SERVO_TICKS_PER_US = 2
SERVO_RATE_PERIOD_MS = 128  # a rate is the travel in this time, so the board divides by a shift
SERVO_TICKS_PER_MS = 10  # the top speed: about 480°/s
SERVO_STAGGER_MS = 60  # between two servos starting, which each draw a surge of current
SERVO_SETTLE_MS = 500  # how long the pulses go on once a servo has reached rest

FAST_TICK_HZ = 8000  # steps, tones and encoders all go by this
STRIDE_TICKS = 32  # a stepper keeps each speed for one stride
STRIDE_S = STRIDE_TICKS / FAST_TICK_HZ
FINE_PER_STEP = 512  # lengths are in fine units, and speeds in fine units a stride
FINE_PER_POSITION = 128  # in commands and reports
FINE_PER_RATE = 8
TOP_SPEED = STRIDE_TICKS * FINE_PER_STEP  # a step in each tick
MOST_FINE = FINE_PER_STEP << 20

DEBOUNCE_MS = 8
KNOB_PLAY = 4  # in counts of 1023; noise smaller than this is not reported

FONT = "0123456789-EHLP "  # the MAX7219's own
DASH, BLANK, POINT = FONT.index("-"), FONT.index(" "), len(FONT)


class Drive(IntEnum):
    STEP_DIRECTION = 0
    SIX_STATES = 1  # of an X27's two coils
    HALF_STEPS = 2  # of four windings


class Course(IntEnum):
    BOUNDED = 0
    WRAPPING = 1
    MULTI_TURN = 2


class Homing(IntEnum):
    UNDER_WAY = 0
    DONE = 1
    SENSOR_SILENT = 2
    SENSOR_STUCK = 3


DrivePin = Annotated[int, Bits(8, use=Use.DRIVE)]
SparePin = Annotated[int, Bits(8, use=Use.DRIVE, is_optional=True)]
SensePin = Annotated[int, Bits(8, use=Use.SENSE)]
Pulse = Annotated[
    int,
    between(
        SERVO_TICKS_PER_US * outputs.SHORTEST_PULSE_US,
        SERVO_TICKS_PER_US * outputs.LONGEST_PULSE_US,
    ),
]
RATE = Bits(12, is_signed=True)
Speed = Annotated[int, between(1, TOP_SPEED)]
Length = Annotated[int, between(0, MOST_FINE)]
Position = Annotated[int, Bits(0)]


class AddServo(NamedTuple):
    """Host: add a servo. Its pulses never go beyond the two given."""

    slot: Byte
    pin: Annotated[int, Bits(8, use=Use.SERVO)]
    rest_ticks: Pulse
    full_ticks: Pulse


class ServoCommand(NamedTuple):
    """Where a servo should be and how fast it moves, in ticks of pulse away from rest."""

    position: Annotated[int, Bits(12)]
    rate: Annotated[int, RATE]


class ServoState(NamedTuple):
    """The pulse that a servo is getting, in ticks away from rest."""

    position: Annotated[int, Bits(12)]


class AddStepper(NamedTuple):
    """Host: add a stepper. Its positions rise from 0, at rest, to its span."""

    slot: Byte
    pin_a: DrivePin
    pin_b: DrivePin
    pin_c: SparePin
    pin_d: SparePin
    sensor_pin: Annotated[int, Bits(8, use=Use.SENSE, is_optional=True)]
    drive: Annotated[int, between(0, max(Drive))]
    course: Annotated[int, between(0, max(Course))]
    is_reversed: Flag
    position_bits: Annotated[int, between(1, (MOST_FINE // FINE_PER_POSITION).bit_length())]
    span: Annotated[int, between(FINE_PER_STEP * steppers.FEWEST_STEPS, MOST_FINE)]
    home: Annotated[int, between(-MOST_FINE, MOST_FINE)]  # where the stop or the sensor is
    clearance: Length  # how far it rises first, unless it passes its sensor on the way
    search: Length  # how far it then goes down
    backlash: Annotated[int, between(0, FINE_PER_STEP * steppers.MOST_BACKLASH_STEPS)]
    top_speed: Speed
    homing_speed: Speed
    acceleration: Annotated[int, between(4, 4096)]


class StepperCommand(NamedTuple):
    """Where a stepper should be, and how fast it moves."""

    is_absent: Flag
    position: Position
    rate: Annotated[int, RATE]


class StepperState(NamedTuple):
    """Where a stepper is, once it has found its home."""

    homing: Annotated[int, Bits(2)]
    position: Position


class AddMeter(NamedTuple):
    """Host: add a meter. Its duty, in 255ths, never goes beyond the two given."""

    slot: Byte
    pin: Annotated[int, Bits(8, use=Use.PWM)]
    rest_duty: Byte
    full_duty: Byte


class Duty(NamedTuple):
    """A meter's duty, in 255ths."""

    level: Byte


class AddLamp(NamedTuple):
    """Host: add a lamp."""

    slot: Byte
    pin: DrivePin


class AddLinkLamp(NamedTuple):
    """Host: add a lamp that blinks while there is no host."""

    slot: Byte
    pin: DrivePin


class AddBuzzer(NamedTuple):
    """Host: add a buzzer."""

    slot: Byte
    pin: DrivePin
    half_period_ticks: Annotated[int, between(1, FAST_TICK_HZ // outputs.LOWEST_TONE_HZ // 2)]


class AddLampChain(NamedTuple):
    """Host: add a chain of 74HC595s."""

    slot: Byte
    data_pin: DrivePin
    clock_pin: DrivePin
    latch_pin: DrivePin
    length: Annotated[int, between(1, outputs.MAX_CHAIN_LAMPS)]


class OnOff(NamedTuple):
    """A lamp or a buzzer."""

    is_on: Flag


class AddDigitChain(NamedTuple):
    """Host: add a chain of MAX7219s."""

    slot: Byte
    data_pin: DrivePin
    clock_pin: DrivePin
    latch_pin: DrivePin
    length: Annotated[int, between(1, MAX_DIGITS * outputs.MAX_CHAIN_DISPLAYS)]


class Digit(NamedTuple):
    """A character of the MAX7219's font, and its point."""

    code: Annotated[int, Bits(5)]


class AddSwitch(NamedTuple):
    """Host: add a switch or a button."""

    slot: Byte
    pin: SensePin


class Flips(NamedTuple):
    """How often a switch has opened or closed. It is odd while the switch is closed."""

    running_count: Annotated[int, Bits(6)]


class AddEncoder(NamedTuple):
    """Host: add a rotary encoder."""

    slot: Byte
    pin_a: SensePin
    pin_b: SensePin


class Turns(NamedTuple):
    """An encoder's edges: up when A leads, and down when B does."""

    running_count: Annotated[int, Bits(12)]


class AddKnob(NamedTuple):
    """Host: add a potentiometer."""

    slot: Byte
    pin: Annotated[int, Bits(8, use=Use.ANALOG)]


class Level(NamedTuple):
    """A potentiometer's voltage, in 1023rds of the supply."""

    level: Annotated[int, Bits(10)]


class Device(NamedTuple):
    command: type | None
    state: type | None
    memory_bytes: int  # the firmware asserts that this is enough
    load_pct: int = 0  # of the processor, at its busiest
    needs_timer: bool = False
    servo_channels: int = 0


DEVICES: dict[type, Device] = {
    AddServo: Device(ServoCommand, ServoState, 22, 2, needs_timer=True, servo_channels=1),
    AddStepper: Device(StepperCommand, StepperState, 100, 8, needs_timer=True),
    AddMeter: Device(Duty, Duty, 8),
    AddLamp: Device(OnOff, OnOff, 8),
    AddLinkLamp: Device(None, None, 8),
    AddBuzzer: Device(OnOff, OnOff, 16, 2, needs_timer=True),
    AddLampChain: Device(OnOff, OnOff, 24, 3),
    AddDigitChain: Device(Digit, Digit, 48, 12),
    AddSwitch: Device(None, Flips, 10),
    AddEncoder: Device(None, Turns, 18, 3, needs_timer=True),
    AddKnob: Device(None, Level, 8, 2),
}


def command_shapes(request: Record) -> list[Shape]:
    return _shapes(DEVICES[type(request)].command, request)


def state_shapes(request: Record) -> list[Shape]:
    return _shapes(DEVICES[type(request)].state, request)


def _shapes(kind: type | None, request: Record) -> list[Shape]:
    shapes = [Shape(kind, getattr(request, "position_bits", 0))] if kind else []
    return shapes * int(getattr(request, "length", 1))
