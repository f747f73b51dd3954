"""Every control, with whatever moves it just now."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Surface

from cockpit.keys import Guide
from cockpit.screen.cards.words import CARD, RULE, Key, line, put
from cockpit.screen.outlook import SHORTCUTS
from cockpit.screen.paint.inks import AMBER, DIM, LUMINOUS
from cockpit.screen.paint.lettering import lettering, plaque
from flight import Controls

TITLES = {
    "roll": "Bank",
    "pitch": "Nose down, up",
    "pitch_trim": "Trim down, up",
    "reset": "Start again",
    "hit": "Damage at random",
    "switch_mode": "Beginner or advanced",
    "switch_invulnerable": "Invulnerable",
}
FLYING = (*Controls._fields[: Controls._fields.index("remote_control")], "reset")
WATCHING = "Another pilot has the controls. To fly, start without --demo or --source."
WIDTH_EM, NARROW_EM, WINDOW_AT_EM = 74, 45, 25.5
ROW_EM, TITLE_EM = 1.65, 10.6


class Row(NamedTuple):
    title: str
    keys: Iterable[str] = ()
    devices: str = ""


class Help:
    def __init__(self) -> None:
        self._drawn_for: tuple[Guide, float] | None = None
        self._card = Surface((0, 0))

    def draw(self, surface: Surface, guide: Guide, em: float) -> None:
        if self._drawn_for != (guide, em):
            self._drawn_for, self._card = (guide, em), _card(guide, em)
        put(surface, self._card, center=surface.get_rect().center)


def control_rows(guide: Guide, controls: Iterable[str]) -> list[Row]:
    return [
        Row(
            TITLES.get(control, control.replace("_", " ").capitalize()),
            guide.keys.get(control, []),
            ";  ".join(f"{device}: {part}" for device, part in guide.others.get(control, [])),
        )
        for control in controls
        if control in guide.keys or control in guide.others
    ]


def window_rows(guide: Guide) -> list[Row]:
    rows = [
        Row(title, free)
        for title, actions in SHORTCUTS.items()
        if (free := [key for key in actions if not guide.has_bound(key)])
    ]
    mouse = [Row("Fly with the mouse", ["right click"])] * guide.can_mouse_fly
    return [*rows, *mouse, Row("Close this, or quit", ["esc"])]


def _card(guide: Guide, em: float) -> Surface:
    own_keys = [title for title in guide.keys if title not in Controls._fields]  # as a replay has
    flying = control_rows(guide, [*FLYING, *own_keys]) or [Row(WATCHING)]
    others = control_rows(guide, (name for name in Controls._fields if name not in FLYING))
    window = window_rows(guide)
    window_em = WINDOW_AT_EM if others else 5.7 + ROW_EM * len(flying)
    size_em = WIDTH_EM if others else NARROW_EM, window_em + 11
    card = plaque((round(size_em[0] * em), round(size_em[1] * em)), CARD, 0.8 * em)

    def column(heading: str, rows: list[Row], left: float, down: float, right: float) -> None:
        put(card, lettering(heading, 0.9 * em, AMBER), midleft=(left * em, down * em))
        for title, keys, devices in rows:
            card.fill(RULE, (left * em, (down + ROW_EM / 2) * em, (right - left) * em, 1))
            down += ROW_EM
            put(card, lettering(title, 0.95 * em, LUMINOUS), midleft=(left * em, down * em))
            caps = line(tuple(map(Key, keys)), 0.9 * em)
            caps_end = put(card, caps, midleft=((left + TITLE_EM) * em, down * em)).right
            parts = lettering(devices, 0.85 * em, DIM, max((right - 1) * em - caps_end, 1))
            put(card, parts, midright=(right * em, down * em))

    column("PLAYING" if own_keys else "FLYING", flying, 2.5, 2.5, 42.5)
    column("THE WINDOW", window[:5], 2.5, window_em, 21.5)
    column("", window[5:], 23.5, window_em, 42.5)
    column("MORE" * bool(others), others, 45.5, 2.5, 71.5)
    return card
