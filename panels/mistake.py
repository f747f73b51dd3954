"""How a user's mistake is reported."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple
lazy from difflib import get_close_matches

type Place = tuple[str | int, ...]  # the keys and list positions that lead to a value in a file

MOST_SUGGESTED = 5


class Mistake(Exception):  # noqa: N818
    """Something that the user can put right. The message gives the cause and the remedy."""


class MistakeAbout(Mistake):
    """Its advice can also stand by itself, and so begins with a capital."""

    def __init__(self, subject: object, advice: str) -> None:
        super().__init__(f"{subject}: {advice[:1].lower()}{advice[1:]}")
        self.advice = advice


class Problem(NamedTuple):
    place: Place
    message: str
    basis: Sequence[Place] = ()  # the values that it was judged from, if not just its own


def under(place: Place, problems: Iterable[Problem]) -> Iterator[Problem]:
    """The problems of one section, placed in the whole."""
    for within, message, basis in problems:
        yield Problem((*place, *within), message, [(*place, *one) for one in basis])


def folded(place: Place) -> Place:
    """Keys are the same in any letter case."""
    return tuple(step.lower() if isinstance(step, str) else step for step in place)


def named(what: str, name: str, choices: Collection[str]) -> str:
    """The choice of that name, in any letter case."""
    for choice in choices:
        if choice.lower() == name.lower():
            return choice
    raise Mistake(unknown(what, name, choices) if choices else f"there is no {what}.")


def nearest(name: object, choices: Collection[str]) -> list[str]:
    """The one that is spelt most like it, or else any that overlap it, as for `Arduino Uno`."""
    typed = str(name).lower()
    overlapping = [choice for choice in choices if choice in typed or typed in choice]
    close = get_close_matches(typed, choices, n=1, cutoff=0.7)
    return close or (overlapping if len(overlapping) <= MOST_SUGGESTED else [])


def unknown(what: str, name: object, choices: Collection[str], or_else: str = "") -> str:
    """Say that a name is not among the choices, and offer the nearest, `or_else` or all."""
    meant = "' or '".join(nearest(name, choices))
    remedy = (
        f"Did you mean '{meant}'?" if meant else or_else or f"Use one of: {', '.join(choices)}."
    )
    return f"there is no {what} '{name}'. {remedy}"
