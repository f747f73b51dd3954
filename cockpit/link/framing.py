"""Frames: a payload, stuffed so as to hold no zero (COBS), then its seal, and then a zero.

The seal is a CRC-16 of the bytes as they travel. Unstuffing turns one wrong bit into several wrong
bytes, which a CRC of the payload would now and then let through.
"""

from binascii import crc_hqx

END = b"\0"
CRC_START = 0xFFFF
MAX_FRAME = 112  # a hundred of these fit into a second
MAX_PAYLOAD = MAX_FRAME - 4


def crc16(data: bytes, start: int = CRC_START) -> int:
    return crc_hqx(data, start)


def frame(payload: bytes) -> bytes:
    # A frame is short, so no run reaches the 254 bytes at which COBS needs a special case.
    stuffed = b"".join([bytes([len(run) + 1]) + run for run in payload.split(END)])
    return stuffed + _seal(stuffed) + END


def fenced_frame(payload: bytes) -> bytes:
    """With a zero before it too, so that no damage to what came earlier can reach it."""
    return END + frame(payload)


class Deframer:
    """Finds the payloads in a stream, however it is cut up or damaged."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[bytes | None]:
        """The payload of each frame that the data completes, or None for a damaged one."""
        *frames, unfinished = (self._unfinished + data).split(END)
        self._unfinished = unfinished[:MAX_FRAME]  # too long already, so the rest can go
        return [_payload_of(sealed) for sealed in frames if sealed]


def _seal(stuffed: bytes) -> bytes:
    """A zero is sent as a one. That hides no wrong bit, which changes 3 or more of a CRC's."""
    return crc16(stuffed).to_bytes(2).replace(END, b"\1")


def _payload_of(sealed: bytes) -> bytes | None:
    stuffed = sealed[:-2]
    if not (4 <= len(sealed) < MAX_FRAME and sealed.endswith(_seal(stuffed))):
        return None
    plain = bytearray(stuffed)
    zero_at = 0
    while zero_at < len(stuffed):
        plain[zero_at] = 0
        zero_at += stuffed[zero_at]
    return bytes(plain[1:]) if zero_at == len(stuffed) else None
