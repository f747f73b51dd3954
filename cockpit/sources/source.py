"""What the rest of a session asks of wherever its readings come from."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from cockpit.keys import Guide
from cockpit.screen.scene import Banner, Wishes
from flight import Controls, Readings, Settings
from panels import Panel


class Source(ABC):
    """To the loop, it is both pilot and simulator. Making one finds the user's mistakes."""

    readings = Readings()
    settings = Settings()  # of the world and the aircraft that the window draws
    has_own_scenery = False  # then ours would only mislead, and the window opens on the panel

    def running(self) -> AbstractContextManager[object]:
        """Any socket or thread of its own lives inside this."""
        return nullcontext()

    def introduce(self) -> None:
        """Tell the user what they should know, now that nothing can stop the flight starting."""

    @abstractmethod
    def controls(self, readings: Readings) -> Controls:
        """Asked first in each step. Like `step`, it never waits."""

    def step(self, controls: Controls) -> Readings:
        return self.readings

    @property
    def has_finished(self) -> bool:
        return False

    def hear(self, wishes: Wishes) -> None:
        """From the window's thread."""

    def fit_panel(self, panel: Panel, sensed: Callable[[], dict[str, float]]) -> None:
        """`sensed` tells where the panel's switches stand."""

    @property
    def guide(self) -> Guide:
        return Guide({}, {})

    @property
    def question(self) -> str:
        return ""

    @property
    def banner(self) -> Banner | None:
        return None

    @abstractmethod
    def facts(self) -> dict[str, Any]:
        """Its part of the JSON summary."""

    @abstractmethod
    def account(self, seconds: float) -> str:
        """Its part of the summary in words."""
