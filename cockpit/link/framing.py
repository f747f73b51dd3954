"""Frames: a payload and its CRC-16, stuffed so as to hold no zero (COBS), and then a zero."""

from binascii import crc_hqx

END = b"\0"
CRC_START = 0xFFFF
MAX_FRAME = 112  # a hundred of these fit into a second
MAX_PAYLOAD = MAX_FRAME - 4


def crc16(data: bytes, start: int = CRC_START) -> int:
    return crc_hqx(data, start)


def frame(payload: bytes) -> bytes:
    # A frame is short, so no run reaches the 254 bytes at which COBS needs a special case.
    runs = (payload + crc16(payload).to_bytes(2, "big")).split(END)
    return b"".join([bytes([len(run) + 1]) + run for run in runs]) + END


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
        return [_payload_of(stuffed) for stuffed in frames if stuffed]


def _payload_of(stuffed: bytes) -> bytes | None:
    if not 4 <= len(stuffed) < MAX_FRAME:
        return None
    plain = bytearray(stuffed)
    zero_at = 0
    while zero_at < len(stuffed):
        plain[zero_at] = 0
        zero_at += stuffed[zero_at]
    checked = bytes(plain[1:])
    # The CRC of a payload followed by its own CRC is zero.
    return checked[:-2] if zero_at == len(stuffed) and crc16(checked) == 0 else None
