"""What the loop and the window tell each other, once for each frame."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cockpit.arrivals import Arrival
from cockpit.keys import Guide, Touches
from cockpit.notices import Notice
from cockpit.screen.views import View
from flight import Controls, Readings, Settings


class BoardNews(NamedTuple):
    name: str
    port: str
    state: str
    advice: str
    is_well: bool
    # The rest takes the loop's process time to gather, and is only for the bench.
    frames: int = 0
    bad_frames: int = 0
    instruments: Mapping[str, float] = frozendict()  # as it reports them


class Banner(NamedTuple):
    """Of a flight that is only being watched."""

    text: str
    is_well: bool = True
    share: float | None = None  # of the way through, if it has an end


class Scene(NamedTuple):
    """All that one frame shows."""

    controls: Controls
    readings: Readings
    time_s: float = 0.0
    clock_s: float = 0.0  # which the boards' lamps blink by
    settings: Settings = Settings()
    arrival: Arrival | None = None
    boards: tuple[BoardNews, ...] = ()
    notices: tuple[Notice, ...] = ()
    question: str = ""  # it stays until it is answered
    guide: Guide = Guide({}, {})
    banner: Banner | None = None
    is_stale: bool = False  # nothing has come from the loop of late

    @property
    def news(self) -> list[Notice]:
        if self.is_stale:
            return [Notice("No readings are coming from the simulator.", is_warning=True)]
        return [notice for notice in self.notices if notice.text != self.question]

    @property
    def reported(self) -> dict[str, float]:
        return {**board.instruments for board in self.boards}


class Choice(NamedTuple):
    """Of the menu: a field of `Settings`, or "damage" with a `DamageEvent`.

    A click on a banner's bar is "share".
    """

    setting: str
    value: Any


class Wishes(NamedTuple):
    touches: Touches | None  # or the window has frozen or gone, and so no key stays held
    choices: tuple[Choice, ...] = ()
    is_holding: bool = False  # the flight waits while the menu or the help is open
    view: View = View.COCKPIT
    has_quit: bool = False
