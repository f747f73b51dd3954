"""Moments of a recording, as people write them."""

import re

CLOCK_TIME = re.compile(r"(?:(?:(\d{1,6}):)?(\d{1,6}):)?(\d{1,11}(?:[.,]\d*)?)", re.ASCII)


def in_minutes(time_s: float) -> str:
    """As 3:07, or 1:03:07."""
    minutes, seconds = divmod(int(abs(time_s)), 60)
    hours, minutes = divmod(minutes, 60)
    clock = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"−{clock}" if time_s <= -1 else clock


def in_seconds(text: str) -> float | None:
    """From 187, 3:07 or 0:03:07."""
    if not (match := CLOCK_TIME.fullmatch(text.strip())):
        return None
    hours, minutes, seconds = (float(part.replace(",", ".")) for part in match.groups("0"))
    return 3600 * hours + 60 * minutes + seconds
