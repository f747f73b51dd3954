"""Which of the panel's boards is at the end of which port. The name stored on a board decides."""

import threading
from collections.abc import Mapping

from cockpit.link.layout import Layout
from cockpit.link.status import Condition, State


class Roster:
    """Each board has one seat at all times. When two ports turn out to be swapped, so are they."""

    def __init__(self) -> None:
        self.seats: list[Seat] = []
        self.lock = threading.Lock()  # each port has its own thread


class Seat:
    """One port's place in the roster."""

    def __init__(self, roster: Roster, layout: Layout, is_vouched_for: bool = True) -> None:
        """If the user vouches for the port, a board with no name is taken to be that one."""
        self.layout = layout
        self._roster = roster
        self._name_if_unnamed = layout.name if is_vouched_for else ""
        self._heard = ""
        roster.seats.append(self)

    @property
    def is_disputed(self) -> bool:
        return any(seat._heard == self._heard for seat in self._roster.seats if seat is not self)

    def claim(self, stored_name: str) -> Condition | None:
        """Take the layout for the board of that name, or else say why there is none."""
        name = stored_name or self._name_if_unnamed
        with self._roster.lock:
            seats = {seat.layout.name.lower(): seat for seat in self._roster.seats}
            holder = seats.get(name.lower())
            self._heard = name.lower() if holder else ""
            if holder is None:
                return Condition(State.WRONG_BOARD, self._about_stranger(name))
            if self.is_disputed:
                advice = f"Two boards answer to '{name}'. Rename one with `cockpit adopt`."
                return Condition(State.WRONG_BOARD, advice)
            self.layout, holder.layout = holder.layout, self.layout
        return None

    def leave(self) -> None:
        self._heard = ""

    def refit(self, layouts: Mapping[str, Layout]) -> None:
        """Take the one of the same name, which is in lower case."""
        with self._roster.lock:
            self.layout = layouts.get(self.layout.name.lower(), self.layout)

    def give_up(self) -> None:
        """No other port can claim its layout from now on, and it can claim no other."""
        shared, own = self._roster, Roster()
        own.seats.append(self)
        with shared.lock:
            self._roster, shared.seats = own, [seat for seat in shared.seats if seat is not self]

    def _about_stranger(self, name: str) -> str:
        found = f"is named '{name}'" if name else "has no name"
        return (
            f"The board on this port {found}. If it is wired as '{self.layout.name}', "
            f"rename it with `cockpit adopt {self.layout.name}`."
        )
