"""The original's ways of rounding. Nothing wraps unless a formula asks for it."""

from flight.limits import limit

NORMAL_DT = 5
ONE = 65536  # forces and responses have 16 fraction bits


def trunc(dividend: int, divisor: int) -> int:
    """Divide, rounding towards zero."""
    return dividend // divisor if (dividend < 0) == (divisor < 0) else -(-dividend // divisor)


def near(dividend: int, divisor: int) -> int:
    """Divide, rounding to nearest, with halves away from zero."""
    if divisor < 0:
        dividend, divisor = -dividend, -divisor
    half = divisor // 2
    return (dividend + half) // divisor if dividend >= 0 else -((half - dividend) // divisor)


def wrap16(value: int) -> int:
    return ((value + 0x8000) & 0xFFFF) - 0x8000


def wrap32(value: int) -> int:
    return ((value + 0x8000_0000) & 0xFFFF_FFFF) - 0x8000_0000


def times(fraction: int, value: int) -> int:
    """Multiply by a fraction, in which 32767 stands for almost 1."""
    return (fraction * value) >> 15


def whole(value: int) -> int:
    """Drop the 16 fraction bits."""
    return value >> 16


def cap(value: int, bound: int) -> int:
    """Limit the whole part and keep the fraction."""
    return ONE * limit(whole(value), bound) + value % ONE


def fill(value: int) -> int:
    """Add 16 fraction bits. Slip: they are copies of the sign, not zeros."""
    return ONE * value + (ONE - 1 if value < 0 else 0)


def twin(value: int) -> int:
    """Add 16 fraction bits. Slip: they are a copy of the value, not zeros."""
    return ONE * value + value % ONE
