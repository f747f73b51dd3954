"""A live page on the whole terminal: a heading that stays, over a body that scrolls if it must."""

import logging
import sys
from collections.abc import Iterable
from typing import Protocol

from blessed import Terminal

from cockpit.clock import Metronome, WallClock
from cockpit.stopping import Stop
from flight import STEP_S
from flight.limits import clamp

STEPS_PER_FRAME = 15
SCROLLING = {"KEY_UP": -1, "KEY_DOWN": 1, "KEY_PGUP": -10, "KEY_PGDOWN": 10}


class Page(Protocol):
    is_over: bool

    @property
    def focus(self) -> int | None:
        """The line of the body to keep in view. With none, the arrows scroll it."""

    def step(self) -> None:
        """At the rate of the flight's loop."""

    def press(self, key: str) -> None:
        """A character, or the likes of KEY_ENTER."""

    def heading(self) -> Iterable[str]: ...

    def body(self) -> Iterable[str]: ...


def quiet_terminal() -> Terminal:
    """Notices would scribble on the page, which shows all that they say."""
    logging.getLogger("cockpit").addHandler(logging.NullHandler())
    return Terminal()


def is_live(term: Terminal) -> bool:
    return term.is_a_tty and sys.stdin.isatty()


def show_live(term: Terminal, page: Page) -> None:
    top, shown = 0, ""
    with Stop() as stop, term.fullscreen(), term.cbreak(), term.hidden_cursor():
        for step, _ in enumerate(Metronome(WallClock(), STEP_S)):
            page.step()
            if page.is_over or stop.is_asked:
                return
            # In each step, or a held key would queue up, and move a needle after its release.
            if pressed := term.inkey(timeout=0):
                page.press(key := pressed.name or str(pressed))
                top += SCROLLING.get(key, 0) * (page.focus is None)
            if step % STEPS_PER_FRAME:
                continue
            heading, body = [*page.heading(), ""], [*page.body()]
            room = max(term.height - len(heading) - 1, 1)
            if page.focus is not None:
                top = clamp(top, page.focus - room + 1, page.focus)
            top = clamp(top, 0, max(len(body) - room, 0))
            more = [term.bright_black("Up and Down show the rest.")] if len(body) > room else []
            lines = [*heading, *body[top : top + room], *more]
            text = "\n".join(term.truncate(line, term.width - 1) + term.clear_eol for line in lines)
            if text != shown:
                print(term.home + text + term.clear_eos, end="", flush=True)
            shown = text
