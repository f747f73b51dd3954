"""Which device has which bindings. A seat outlasts its device, and waits for it to return.

Nothing tells twins apart, so where it matters which is which, they wait for the pilot to say.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cockpit.controls.joystick import Joystick
from cockpit.controls.layout import Layout
from cockpit.controls.presets import Presets
from cockpit.controls.schema import Identity, JoystickEntry

SPARE = Layout({}, "a spare twin")
ANSWERING_MOVE = 0.5  # of an axis, on a device that has no button
CONTROLS_NAMED = 3


@dataclass(eq=False)
class Seat:
    layout: Layout
    entry: JoystickEntry | None = None  # of the user's file
    entry_index: int | None = None
    last_taken_by: Identity | None = None
    joystick: Joystick | None = None

    def is_open_to(self, identity: Identity) -> bool:
        fits = self.entry.matches(identity) if self.entry else self.last_taken_by == identity
        return fits and self.joystick is None


class Candidate:
    """A twin that waits. It answers by a press and release, which a held switch never makes."""

    def __init__(self, joystick: Joystick) -> None:
        self.joystick = joystick
        self._flips, self._levels = dict(joystick.flips), joystick.levels()

    @property
    def has_answered(self) -> bool:
        if self._flips:
            return any(
                self.joystick.flips[name] >= flips + 2 for name, flips in self._flips.items()
            )
        moves = zip(self.joystick.levels(), self._levels, strict=True)
        return any(abs(now - then) > ANSWERING_MOVE for now, then in moves)


class Seating:
    def __init__(self, entries: Sequence[JoystickEntry], presets: Presets) -> None:
        self.seats = [
            Seat(Layout({}, "").under(entry.controls), entry, index)
            for index, entry in enumerate(entries)
        ]
        self._presets = presets
        self._waiting: list[Candidate] = []
        self.question = ""

    def arrange(self, present: Sequence[Joystick]) -> None:
        for seat in self.seats:
            if seat.joystick not in present:
                seat.joystick = None
        self._waiting, self.question = [], ""
        for identity in dict.fromkeys(joystick.identity for joystick in present):
            self._seat_alike([joystick for joystick in present if joystick.identity == identity])

    def hear_answer(self) -> bool:
        """Whether a twin has just taken the seat in question. If so, arrange the rest."""
        for candidate in self._waiting:
            if candidate.has_answered:
                if seat := next(self._open_to(candidate.joystick.identity), None):
                    _take(seat, candidate.joystick)
                return True
        return False

    def reconsider(self) -> list[Joystick]:
        """Guess again at each device that has just made its first report. Give those changed."""
        changed = []
        for seat in self.seats:
            if seat.layout.is_provisional and seat.joystick and any(seat.joystick.levels()):
                before = seat.layout.bindings
                seat.layout = self._layout(seat.joystick, seat.entry, may_be_held=True)
                if seat.layout.bindings != before:
                    changed.append(seat.joystick)
        return changed

    def seat_of(self, joystick: Joystick) -> Seat | None:
        return next((seat for seat in self.seats if seat.joystick is joystick), None)

    def _seat_alike(self, twins: list[Joystick]) -> None:
        identity = twins[0].identity
        standing = [joystick for joystick in twins if not self.seat_of(joystick)]
        if not standing:
            return
        while len(seats := list(self._open_to(identity))) < len(standing):
            is_first = not seats and standing == twins
            layout = self._layout(twins[0], None) if is_first else SPARE
            self.seats.append(Seat(layout, last_taken_by=identity))
        for seat in seats:
            if seat.entry and seat.entry.preset and seat.last_taken_by != identity:
                seat.layout = self._layout(standing[0], seat.entry)

        first, *others = seats
        is_in_doubt = len(standing) > 1 or any(_are_alike(first, seat, identity) for seat in others)
        if not (is_in_doubt and any(seat.layout.bindings for seat in seats)):
            for seat, joystick in zip(seats, standing, strict=False):
                _take(seat, joystick)
        elif not self.question:  # one at a time
            self._waiting, self.question = [*map(Candidate, standing)], _question(first, standing)

    def _layout(
        self, joystick: Joystick, entry: JoystickEntry | None, may_be_held: bool = False
    ) -> Layout:
        shipped = self._presets.layout_of(joystick, may_be_held)
        return shipped.under(entry.controls) if entry else shipped

    def _open_to(self, identity: Identity) -> Iterator[Seat]:
        return (seat for seat in self.seats if seat.is_open_to(identity))


def _take(seat: Seat, joystick: Joystick) -> None:
    seat.joystick, seat.last_taken_by = joystick, joystick.identity


def _are_alike(first: Seat, other: Seat, identity: Identity) -> bool:
    """Whether they are meant for twins, or twins have had them."""
    if first.entry and other.entry and first.entry.conditions == other.entry.conditions:
        return True
    return other.last_taken_by == identity


def _question(seat: Seat, twins: list[Joystick]) -> str:
    action = "Press a button on" if twins[0].flips else "Move"
    job = ", ".join(list(seat.layout.bindings)[:CONTROLS_NAMED]) or "nothing"
    return f"{twins[0].name} cannot be told from its twin. {action} the one that is for {job}."
