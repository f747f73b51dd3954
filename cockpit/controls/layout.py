"""A joystick's bindings, and where they come from."""

from collections.abc import Collection
from typing import NamedTuple, Self

from cockpit.controls.binding import AnyBindings, in_order, over
from cockpit.controls.mixer import Rank


class Layout(NamedTuple):
    bindings: AnyBindings
    origin: str
    rank: Rank = Rank.FALLBACK
    made_for: str | None = None
    is_provisional: bool = False  # it is a guess at a device that has not reported
    own: Collection[str] = ()  # the controls that the user has bound

    def under(self, own: AnyBindings) -> Self:
        origin = f"your bindings, over {self.origin}" if self.bindings else "your bindings"
        return self._replace(bindings=in_order(over(self.bindings, own)), origin=origin, own={*own})

    def rank_for(self, control: str) -> Rank:
        if control in self.own:
            return Rank.OWN
        return Rank.SPECIALIST if control == self.made_for else self.rank
