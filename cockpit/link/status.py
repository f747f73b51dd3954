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


class Condition(NamedTuple):
    state: State
    advice: str = ""  # the cause and the remedy, when something is wrong


class Status(NamedTuple):
    port: str
    is_simulated: bool
    state: State
    advice: str
    frames: int  # of gauges, sent
    bad_frames: int  # damaged on the way, in either direction
    instruments: dict[str, float]  # as the board last reported them
