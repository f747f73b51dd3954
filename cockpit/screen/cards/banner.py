"""What is being watched, when it is not our own flight, and how far through it we are."""

from pygame import Rect, Surface

from cockpit.screen.cards.words import RULE, SMOKE, put, tag
from cockpit.screen.paint.inks import AMBER, GREEN, LUMINOUS
from cockpit.screen.paint.lettering import lettering, paragraph, plaque
from cockpit.screen.scene import Banner

BAR_EM, WIDEST_EM = 24, 28


def put_banner(surface: Surface, banner: Banner, em: float) -> tuple[Rect, Rect | None]:
    """At the top. Gives its place, and the part of it in which a click is on its bar."""
    top = surface.width / 2, 0.6 * em
    if banner.share is None:
        words = paragraph(
            banner.text, 0.85 * em, GREEN if banner.is_well else AMBER, WIDEST_EM * em
        )
        return put(surface, tag(words, 0.4 * em), midtop=top), None

    backing = plaque((round((BAR_EM + 2) * em), round(2.6 * em)), SMOKE, 0.45 * em)
    place = put(surface, backing, midtop=top)
    words = lettering(banner.text, 0.85 * em, LUMINOUS)
    put(surface, words, center=(place.centerx, place.top + 0.95 * em))
    bar = Rect(place.left + em, place.bottom - 0.75 * em, BAR_EM * em, max(0.22 * em, 1))
    surface.fill(RULE, bar)
    surface.fill(AMBER, (*bar.topleft, banner.share * bar.width, bar.height))
    knob = plaque((round(0.7 * em), round(0.7 * em)), AMBER, 0.35 * em)
    put(surface, knob, center=(bar.left + banner.share * bar.width, bar.centery))
    return place, Rect(bar.left, place.top, bar.width, place.height)
