"""The menu: rows of choices, for the arrow keys or the mouse."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from cockpit.screen.cards.words import CARD, RULE, Key, line, put
from cockpit.screen.outlook import Card, Outlook
from cockpit.screen.paint.inks import AMBER, DIM, LUMINOUS
from cockpit.screen.paint.lettering import lettering, plaque
from cockpit.screen.scene import Choice
from cockpit.screen.views import View
from flight import Settings
from flight.settings import DAMAGE_NAMES
from flight.simulator import choices_for

ABOUT = {
    "corncob": "The 1992 equations, on precise motion",
    "corncob-1992": "The original, bit for bit",
    "arcade": "A forgiving model",
    "beginner": "The nose eases towards level flight",
    "advanced": "The nose stays where you put it",
    "invulnerable": "Bounce instead of crashing",
    "spare": "A weaker engine",
    "experimental": "Four times as fast",
    "quari": "Twice the gravity, and dense air",
    "thin": "Very thin air",
    "ice": "A third of the gravity",
    "air": "Level at 3,000 ft",
    "approach": "On the glide path, 3 km out",
    "sky-strip": "On the airstrip in the sky",
    "hit": "One hit, anywhere",
    "panel": "The instruments alone",
    "bench": "The boards, and their needles beside what was commanded",
}
ROW_EM, LABEL_EM, WIDTH_EM = 2.75, 8.5, 46


class Item(NamedTuple):
    name: str
    is_chosen: bool
    act: Callable[[], object]


class Menu:
    def __init__(self, outlook: Outlook, settings: Settings) -> None:
        self._outlook, self.settings = outlook, settings
        self.is_watching = False  # a flight that is not ours to change
        self._choices = choices_for(settings)
        self._places: dict[tuple[int, int], Rect] = {}

    def move(self, down: int, right: int) -> None:
        rows = list(self._rows().values())
        row = (self._outlook.cursor[0] + down) % len(rows)
        chosen = next((at for at, item in enumerate(rows[row]) if item.is_chosen), 0)
        self._outlook.cursor = (
            row,
            chosen if down else (self._outlook.cursor[1] + right) % len(rows[row]),
        )

    def point(self, pixel: tuple[int, int]) -> bool:
        """Whether there is an item there."""
        under = [spot for spot, place in self._places.items() if place.collidepoint(pixel)]
        self._outlook.cursor = under[0] if under else self._outlook.cursor
        return bool(under)

    def pick(self) -> None:
        row, column = self._outlook.cursor
        list(self._rows().values())[row][column].act()

    def draw(self, surface: Surface, em: float) -> None:
        rows = self._rows().items()
        shown = tuple((title, tuple(item[:2] for item in items)) for title, items in rows)
        card, places = _card(shown, self._outlook.cursor, em)
        corner = put(surface, card, center=surface.get_rect().center).topleft
        self._places = {spot: place.move(corner) for spot, place in places.items()}

    def _rows(self) -> dict[str, list[Item]]:
        outlook, now = self._outlook, self.settings

        def choice(name: str, setting: str, value: Any) -> Item:
            ask = partial(outlook.choices.append, Choice(setting, value))
            return Item(name, getattr(now, setting, None) == value, ask)

        def every(setting: str) -> list[Item]:
            return [
                choice(getattr(one, "name", one), setting, one) for one in self._choices[setting]
            ]

        def flag(name: str, attribute: str) -> Item:
            return Item(name, getattr(outlook, attribute), partial(outlook.toggle, attribute))

        def start_again() -> None:
            outlook.choices.append(Choice("start", now.start))
            outlook.show(None)

        again = [] if self.is_watching else [Item("start again", False, start_again)]
        top = [
            Item("go on" if self.is_watching else "fly on", False, partial(outlook.show, None)),
            *again,
            Item("help", False, partial(outlook.show, Card.HELP)),
            flag("quit", "has_quit"),
        ]
        flight = {
            "MODEL": every("model"),
            "MODE": [choice("beginner", "beginner", True), choice("advanced", "beginner", False)],
            "AIRCRAFT": every("aircraft"),
            "WORLD": every("world"),
            "START": every("start"),
            "CRASHES": [
                choice("real", "invulnerable", False),
                choice("invulnerable", "invulnerable", True),
            ],
            "DAMAGE": [choice(name, "damage", event) for name, event in DAMAGE_NAMES.items()],
        }
        return {
            "": top,
            **({} if self.is_watching else flight),
            "VIEW": [
                Item(view, view is outlook.view, partial(outlook.look, view)) for view in View
            ],
            "WINDOW": [
                flag("map", "has_map"),
                flag("hints", "has_hints"),
                flag("sound", "has_sound"),
                Item("full screen", outlook.is_full_screen, outlook.toggle_full_screen),
            ],
        }


@lru_cache(maxsize=1)
def _card(
    rows: tuple[tuple[str, tuple[tuple[str, bool], ...]], ...], cursor: tuple[int, int], em: float
) -> tuple[Surface, dict[tuple[int, int], Rect]]:
    card = plaque((round(WIDTH_EM * em), round((ROW_EM * len(rows) + 6.2) * em)), CARD, 0.8 * em)
    places = {}
    for row, (title, items) in enumerate(rows):
        middle = (2.6 + ROW_EM * row + 1.1 * (row > 0)) * em
        put(
            card,
            lettering(title or "MENU", 0.85 * em, DIM if title else AMBER),
            midleft=(2.4 * em, middle),
        )
        stride = (WIDTH_EM - LABEL_EM - 2) * em / max(len(items), 4)
        for column, (name, is_chosen) in enumerate(items):
            place = Rect(
                LABEL_EM * em + column * stride, middle - 1.05 * em, stride - 0.45 * em, 2.1 * em
            )
            if (row, column) == cursor:
                halo = place.inflate(2 * round(0.16 * em), 2 * round(0.16 * em))
                card.blit(plaque(halo.size, LUMINOUS, 0.55 * em), halo)
            card.blit(plaque(place.size, AMBER if is_chosen else (44, 50, 53), 0.4 * em), place)
            ink = (24, 22, 18) if is_chosen else LUMINOUS
            words = lettering(name[:1].upper() + name[1:], em, ink, 0.92 * place.width)
            put(card, words, center=place.center)
            places[row, column] = place
    for down in (4.5 * em, card.height - 3.4 * em):
        card.fill(RULE, (2.4 * em, down, card.width - 4.8 * em, 1))
    footer = card.height - 1.75 * em
    about = ABOUT.get(rows[cursor[0]][1][cursor[1]][0], "")
    put(card, lettering(about, 0.9 * em, LUMINOUS), midleft=(2.4 * em, footer))
    how = line((Key("arrows"), Key("return"), "choose ", Key("esc"), "close"), 0.8 * em, DIM)
    put(card, how, midright=(card.width - 2.4 * em, footer))
    return card, places
