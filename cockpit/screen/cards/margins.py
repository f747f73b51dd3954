"""Around the edges: notices, the boards, the way to the menu, and a strip of figures."""

from functools import lru_cache

from pygame import Rect, Surface

from cockpit.screen.cards.words import SMOKE, Words, in_a_row, line, put, tag
from cockpit.screen.paint.inks import AMBER, DIM, GREEN, LUMINOUS
from cockpit.screen.paint.lettering import lettering, paragraph, plaque
from cockpit.screen.scene import Scene

MOST_BOARDS_NAMED = 4
STALE = "No readings are coming from the simulator."
# A heading, a reading and its format.
FIGURES = (
    ("MPH", "airspeed_mph", ".0f"),
    ("FEET", "altitude_ft", ",.0f"),
    ("FT/MIN", "vertical_speed_fpm", "z,.0f"),
    ("HEADING", "heading_deg", "03.0f"),
    ("POWER %", "engine_power_pct", ".0f"),
)
FIGURE_EM = 5.6


def put_tabs(surface: Surface, tabs: list[Words], em: float) -> list[Rect]:
    places, left = [], 0.6 * em
    for words in tabs:
        places.append(put(surface, tag(line(words, 0.8 * em), 0.35 * em), topleft=(left, 0.6 * em)))
        left = places[-1].right + 0.3 * em
    return places


def put_notices(surface: Surface, scene: Scene, top: float, em: float) -> None:
    notices = [notice for notice in scene.notices if notice.text != scene.question]
    for text, is_warning in [(STALE, True)] if scene.is_stale else notices:
        words = paragraph(text, 0.9 * em, AMBER if is_warning else LUMINOUS, 0.3 * surface.width)
        top = put(surface, tag(words, 0.35 * em), topleft=(0.6 * em, top)).bottom + 0.3 * em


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


def put_figures(surface: Surface, scene: Scene, em: float) -> None:
    """For views that have no panel."""
    strip = put(
        surface, _figure_strip(em), midbottom=(surface.width / 2, surface.height - 0.8 * em)
    )
    for column, (_, name, form) in enumerate(FIGURES):
        value = None if scene.is_stale else scene.readings.get(name)
        if value is not None and name == "heading_deg":
            value = round(value) % 360
        # Letter by letter, since each letter is already set, and a whole figure seldom is.
        letters = [
            lettering(char, 1.25 * em, LUMINOUS)
            for char in ("–" if value is None else format(value, form))
        ]
        across = strip.left + (column + 0.5) * FIGURE_EM * em
        put(surface, in_a_row(letters, gap_px=0), center=(across, strip.top + 1.15 * em))
    if scene.readings.stall_warning == 1:
        put(
            surface,
            tag(lettering("STALL", em, AMBER), 0.4 * em),
            midbottom=(strip.centerx, strip.top - 0.4 * em),
        )


@lru_cache(maxsize=1)
def _figure_strip(em: float) -> Surface:
    strip = plaque((round(len(FIGURES) * FIGURE_EM * em), round(3.1 * em)), SMOKE, 0.6 * em)
    for column, (heading, *_) in enumerate(FIGURES):
        put(
            strip,
            lettering(heading, 0.65 * em, DIM),
            center=((column + 0.5) * FIGURE_EM * em, 2.35 * em),
        )
    return strip
