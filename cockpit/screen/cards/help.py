"""Every control, with whatever moves it just now."""

from pygame import Surface

from cockpit.keys import Guide
from cockpit.screen.cards.words import CARD, RULE, Key, Words, line, put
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
SIZE_EM = (74, 39.5)

Row = tuple[str, Words, str]  # what, its keys, and any other devices


def help_card(guide: Guide, em: float) -> Surface:
    def rows(controls: list[str]) -> list[Row]:
        return [
            (
                TITLES.get(control, control.replace("_", " ").capitalize()),
                tuple(Key(key.title()) for key in guide.keys.get(control, [])),
                ";  ".join(f"{device}: {part}" for device, part in guide.others.get(control, [])),
            )
            for control in controls
            if control in guide.keys or control in guide.others
        ]

    window: list[Row] = [
        (title, tuple(Key(key.title()) for key in free), "")
        for title, keys in SHORTCUTS.items()
        if (free := [key for key in keys if not guide.has_bound(key)])
    ]
    window.append(("Close this, or quit", (Key("Esc"),), ""))
    if guide.can_mouse_fly:
        window.append(("Fly with the mouse", (Key("Right click"),), ""))

    card = plaque((round(SIZE_EM[0] * em), round(SIZE_EM[1] * em)), CARD, 0.8 * em)
    flying = rows(list(FLYING)) or [("The demo's pilot is flying.", (), "")]
    bottom_em = _column(card, "FLYING", flying, (2.5, 2.4), 40, em)
    _column(card, "THE WINDOW", window, (2.5, bottom_em + 1.2), 40, em)
    others = rows([control for control in Controls._fields if control not in FLYING])
    _column(card, "MORE" * bool(others), others, (45.5, 2.4), 26, em)
    return card


def _column(
    card: Surface,
    heading: str,
    rows: list[Row],
    at_em: tuple[float, float],
    width_em: float,
    em: float,
) -> float:
    """Gives its bottom edge."""
    left, down_em = at_em[0] * em, at_em[1]
    put(card, lettering(heading, 0.9 * em, AMBER), midleft=(left, down_em * em))
    for title, keys, devices in rows:
        card.fill(RULE, (left, (down_em + 0.85) * em, width_em * em, 1))
        down_em += 1.65
        put(card, lettering(title, 0.95 * em, LUMINOUS), midleft=(left, down_em * em))
        caps = put(card, line(keys, 0.9 * em), midleft=(left + 10.6 * em, down_em * em))
        room = left + width_em * em - caps.right - em
        put(
            card,
            lettering(devices, 0.85 * em, DIM, max(room, 1)),
            midright=(left + width_em * em, down_em * em),
        )
    return down_em + 1.65
