"""How a user's mistake is reported."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

Place = tuple[str | int, ...]  # the keys and list positions that lead to a value in a file


class Mistake(Exception):  # noqa: N818
    """Something that the user can put right. The message gives the cause and the remedy."""


class Problem(NamedTuple):
    place: Place
    message: str


def under(place: Place, problems: Iterable[Problem]) -> Iterator[Problem]:
    """The problems of one section, placed in the whole."""
    return (Problem((*place, *within), message) for within, message in problems)


def unknown(what: str, name: object, choices: Collection[str]) -> str:
    """Say that a name is not among the choices, and offer the nearest one or else all."""
    typed = str(name).lower()
    overlapping = [choice for choice in choices if choice in typed or typed in choice]
    nearest = get_close_matches(typed, choices, n=1, cutoff=0.7)
    if not nearest and len(overlapping) == 1:  # as for `pot`, or `Arduino Uno`
        nearest = overlapping
    remedy = f"Did you mean '{nearest[0]}'?" if nearest else f"Use one of: {', '.join(choices)}."
    return f"there is no {what} '{name}'. {remedy}"
