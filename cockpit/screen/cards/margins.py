"""Around the edges: notices, the boards, the way to the menu, and a strip of figures."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from cockpit.keys import Guide
from cockpit.screen.cards.words import SMOKE, Key, in_a_row, line, put, tag
from cockpit.screen.outlook import SHORTCUTS, Card
from cockpit.screen.paint.inks import AMBER, DIM, GREEN, LUMINOUS
from cockpit.screen.paint.lettering import lettering, paragraph, plaque
from cockpit.screen.scene import Scene
from flight import Readings
from flight.readings import CATALOGUE

MOST_BOARDS_NAMED = 4
# A heading, a reading and its format.
AIRCRAFT = (
    ("MPH", "airspeed_mph", ".0f"),
    ("FEET", "altitude_ft", ",.0f"),
    ("FT/MIN", "vertical_speed_fpm", "z,.0f"),
    ("HEADING", "heading_deg", "03.0f"),
    ("POWER %", "engine_power_pct", ".0f"),
)
PILOT = (("FEET", "pilot_altitude_ft", ",.0f"), ("FACING", "pilot_heading_deg", "03.0f"))
FIGURE_EM = 5.6


def put_tabs(surface: Surface, guide: Guide, em: float) -> dict[Card, Rect]:
    places, left = {}, 0.6 * em
    for card in Card:
        title = card.name.title()
        keys = [Key(key) for key in SHORTCUTS[title] if not guide.has_bound(key)]
        tab = tag(line((*keys[:1], title), 0.8 * em), 0.35 * em)
        places[card] = put(surface, tab, topleft=(left, 0.6 * em))
        left = places[card].right + 0.3 * em
    return places


def put_notices(surface: Surface, scene: Scene, em: float) -> None:
    top = 3.2 * em
    for text, is_warning in scene.news:
        words = paragraph(text, 0.9 * em, AMBER if is_warning else LUMINOUS, 0.3 * surface.width)
        top = put(surface, tag(words, 0.35 * em), topleft=(0.6 * em, top)).bottom + 0.3 * em
    if scene.question:
        question = paragraph(scene.question, 1.1 * em, AMBER, 0.8 * surface.width)
        put(surface, tag(question, 0.6 * em), center=(surface.width / 2, 0.46 * surface.height))


def put_boards(surface: Surface, scene: Scene, top: float, em: float) -> None:
    """Of many, only the first few that are in trouble."""
    boards = sorted(scene.boards, key=lambda board: board.is_well)
    labels = [(f"{board.name}: {board.state}", board.is_well) for board in boards]
    if len(labels) > MOST_BOARDS_NAMED:
        rest = boards[MOST_BOARDS_NAMED - 1 :]
        labels[MOST_BOARDS_NAMED - 1 :] = [(f"{len(rest)} more boards", rest[0].is_well)]
    for text, is_well in labels:
        label = tag(lettering(text, 0.8 * em, GREEN if is_well else AMBER), 0.3 * em)
        top = put(surface, label, topright=(surface.width - 0.6 * em, top)).bottom + 0.3 * em


def put_figures(
    surface: Surface, scene: Scene, figures: Sequence[tuple[str, str, str]], em: float
) -> None:
    """For views that have no panel."""
    now = Readings() if scene.is_stale else scene.readings
    headings = _headings(tuple(heading for heading, *_ in figures), em)
    strip = put(surface, headings, midbottom=(surface.width / 2, surface.height - 0.8 * em))
    for column, (_, name, form) in enumerate(figures):
        value = now.get(name)
        text = (
            "–"
            if value is None
            else format(round(value) % 360 if CATALOGUE[name].wraps else value, form)
        )
        # Letter by letter, since each letter is already set, and a whole figure seldom is.
        figure = in_a_row([lettering(char, 1.25 * em, LUMINOUS) for char in text], gap_px=0)
        across = strip.left + (column + 0.5) * FIGURE_EM * em
        put(surface, figure, center=(across, strip.top + 1.15 * em))
    if now.stall_warning == 1 and figures is AIRCRAFT:
        warning = tag(lettering("STALL", em, AMBER), 0.4 * em)
        put(surface, warning, midbottom=(strip.centerx, strip.top - 0.4 * em))


@lru_cache(maxsize=2)
def _headings(headings: tuple[str, ...], em: float) -> Surface:
    strip = plaque((round(len(headings) * FIGURE_EM * em), round(3.1 * em)), SMOKE, 0.6 * em)
    for column, heading in enumerate(headings):
        across = (column + 0.5) * FIGURE_EM * em
        put(strip, lettering(heading, 0.65 * em, DIM), center=(across, 2.35 * em))
    return strip
