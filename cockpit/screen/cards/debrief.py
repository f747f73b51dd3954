"""What happened, after a landing or a crash."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from cockpit.arrivals import ROCK, Arrival
from cockpit.screen.cards.words import CARD, Words, keys_of, line, put
from cockpit.screen.paint.canvas import Colour
from cockpit.screen.paint.inks import AMBER, DIM, GREEN, LUMINOUS, RED
from cockpit.screen.paint.lettering import lettering, plaque
from cockpit.screen.scene import Scene

ROLL_OUT_S = 3  # a landing's card waits this long, in case of a bounce
LANDINGS = ((350, "A gentle landing"), (800, "A good landing"), (1400, "A firm landing"))
STEEP_DEG = 30
JUDGED_BY = ("vertical_speed_fpm", "roll_deg", "airspeed_mph")


class Debrief(NamedTuple):
    title: str
    colour: Colour
    cause: str
    facts: tuple[tuple[str, str], ...]  # each under its heading
    next_step: Words


def debrief_of(scene: Scene) -> Debrief | None:
    now, arrival = scene.readings, scene.arrival
    reset = keys_of(scene.guide, "reset")
    again: Words = (*reset, "Fly again") if reset else ()
    if now.pilot_aboard == 0:
        cause = "Open the parachute before you land."
        return Debrief("A fatal fall", RED, cause, (), again) if now.pilot_killed == 1 else None
    if not arrival or None in map(arrival.before.get, JUDGED_BY):
        return None
    facts, sink_fpm = _facts(arrival), -arrival.before.vertical_speed_fpm
    if now.pilot_killed == 1:
        return Debrief("Crashed", RED, _cause(arrival), facts, again)
    if now.crashed == 1:
        climb_out = (*keys, "Climb out") if (keys := keys_of(scene.guide, "eject")) else ()
        return Debrief("Crash landing", AMBER, _cause(arrival), facts, (*again, " ", *climb_out))
    if scene.time_s < arrival.time_s + ROLL_OUT_S or scene.controls.throttle > 0.6:
        return None
    title = next((title for most_fpm, title in LANDINGS if sink_fpm < most_fpm), "A hard landing")
    return Debrief(title, GREEN, f"{arrival.in_words}.", facts, again)


def _facts(arrival: Arrival) -> tuple[tuple[str, str], ...]:
    before = arrival.before
    side = "" if round(before.roll_deg) == 0 else " right" if before.roll_deg > 0 else " left"
    return (
        ("SINK RATE", f"{max(-before.vertical_speed_fpm, 0):,.0f} ft/min"),
        ("BANK", f"{abs(before.roll_deg):.0f}°{side}"),
        ("AIRSPEED", f"{before.airspeed_mph:.0f} mph"),
    )


def _cause(arrival: Arrival) -> str:
    before, surface = arrival.before, arrival.surface
    if surface == ROCK:
        return f"You flew into {surface}."
    if abs(before.roll_deg) >= STEEP_DEG:
        return f"A wing struck {surface}."
    if abs(before.pitch_deg) >= STEEP_DEG:
        return f"The {'tail' if before.pitch_deg > 0 else 'nose'} struck {surface}."
    return f"You {'stalled, and fell' if before.stalled == 1 else 'sank too fast'} onto {surface}."


@lru_cache(maxsize=2)
def debrief_card(debrief: Debrief, em: float) -> Surface:
    height = 5 + 3.4 * bool(debrief.facts) + 2.2 * bool(debrief.next_step)
    card = plaque((round(27 * em), round(height * em)), CARD, 0.6 * em)
    middle = card.width / 2
    put(card, lettering(debrief.title, 1.6 * em, debrief.colour), center=(middle, 1.7 * em))
    put(card, lettering(debrief.cause, em, LUMINOUS), center=(middle, 3.5 * em))
    for column, (heading, fact) in enumerate(debrief.facts, start=-1):
        across = middle + 8.4 * em * column
        put(card, lettering(heading, 0.72 * em, DIM), center=(across, 5.4 * em))
        put(card, lettering(fact, 1.2 * em, LUMINOUS), center=(across, 6.7 * em))
    put(card, line(debrief.next_step, em), center=(middle, card.height - 1.6 * em))
    return card
