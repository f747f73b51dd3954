"""How a board is doing."""

from enum import StrEnum
from typing import NamedTuple


class State(StrEnum):
    CONNECTING = "connecting"
    CONNECTED = "connected"
    SILENT = "silent"
    WRONG_FIRMWARE = "wrong firmware"
    WRONG_BOARD = "wrong board"
    UNPLUGGED = "unplugged"
    BUSY = "busy"
    NOT_PERMITTED = "not permitted"
    DRIVER_FAULT = "driver fault"


class Condition(NamedTuple):
    state: State
    advice: str = ""  # the cause and the remedy, when something is wrong


NOTHING_ANSWERS = Condition(
    State.SILENT,
    "Nothing answers. Check the port, close any serial monitor, and load the firmware with "
    "`cockpit flash`.",
)
STOPPED_ANSWERING = Condition(
    State.SILENT, "It has stopped answering. Check its cable and its power."
)
OTHER_FIRMWARE = Condition(
    State.WRONG_FIRMWARE, "Its firmware is of another version. Replace it with `cockpit flash`."
)


class Status(NamedTuple):
    port: str
    is_simulated: bool
    state: State
    advice: str
    frames: int  # of gauges, sent
    bad_frames: int  # damaged on the way, in either direction
    instruments: dict[str, float]  # as the board last reported them
    inputs: dict[str, float]
