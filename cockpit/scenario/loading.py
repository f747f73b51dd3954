"""From the command's choices and the user's files to `Settings`, and a script's cues."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from cockpit.scenario.schema import AircraftFile, Event, ScriptFile, WorldFile, given
from flight import AIRCRAFT, MODELS, STARTS, WORLDS, Aircraft, Settings, Start, World
from flight.controls import BUTTONS
from flight.settings import DAMAGE_NAMES, MODES
from flight.simulator import DAMAGE_BUTTONS
from panels.loading import NotFound, file_named
from panels.mistake import Mistake, Problem, unknown
from panels.section import explain
from panels.yaml_file import YamlFile

BUTTON_OF_DAMAGE = {event: button for button, event in DAMAGE_BUTTONS.items()}


@dataclass(frozen=True)
class Choices:
    """What the command line says. It overrides a script."""

    model: str | None = None
    mode: str | None = None
    aircraft: str | None = None
    world: str | None = None
    start: str | None = None
    invulnerable: bool = False
    damage: Sequence[str] = ()
    script: Path | None = None

    def __post_init__(self) -> None:
        named: list[tuple[str, str | None, Collection[str]]]
        named = [("model", self.model, MODELS), ("mode", self.mode, MODES)]
        named += [("start", self.start, STARTS)]
        named += [("kind of damage", one, DAMAGE_NAMES) for one in self.damage]
        for what, name, choices in named:
            if name is not None and name not in choices:
                raise Mistake(unknown(what, name, choices))


class Cue(NamedTuple):
    at_s: float
    presses: list[str]
    positions: dict[str, Any]


class Scenario(NamedTuple):
    settings: Settings
    cues: list[Cue]  # in order of time


def load_scenario(choices: Choices) -> Scenario:
    settings, cues = _load_script(Path(choices.script)) if choices.script else (Settings(), [])
    chosen = Settings(
        model=choices.model or settings.model,
        aircraft=load_aircraft(choices.aircraft) if choices.aircraft else settings.aircraft,
        world=load_world(choices.world) if choices.world else settings.world,
        start=STARTS[choices.start] if choices.start else settings.start,
        beginner=(choices.mode or settings.mode) == "beginner",
        invulnerable=choices.invulnerable or settings.invulnerable,
        damage=tuple(DAMAGE_NAMES[name] for name in choices.damage),
    )
    if chosen.invulnerable and "hit" in choices.damage:
        remedy = "Name a part instead, such as --damage engine."
        raise Mistake(f"--damage hit does nothing to an invulnerable aircraft. {remedy}")
    return Scenario(chosen, cues)


def load_aircraft(name_or_path: str, folder: Path = Path()) -> Aircraft:
    if shipped := AIRCRAFT.get(name_or_path.lower()):
        return shipped
    path = file_named("aircraft", folder / name_or_path, AIRCRAFT)
    file = YamlFile(path).load(AircraftFile)
    base, changes = AIRCRAFT[file.based_on], {"name": path.stem, **given(file, "based_on")}
    if "arcade" in changes:
        changes["arcade"] = replace(base.arcade, **given(changes["arcade"]))
    return replace(base, **changes)


def load_world(name_or_path: str, folder: Path = Path()) -> World:
    if shipped := WORLDS.get(name_or_path.lower()):
        return shipped
    path = file_named("world", folder / name_or_path, WORLDS)
    file = YamlFile(path).load(WorldFile)
    return replace(WORLDS[file.based_on], **{"name": path.stem, **given(file, "based_on")})


def cue_of(keys: dict[str, Any]) -> Cue:
    """From the keys of an event, but for its time."""
    try:
        return _cue(given(Event.model_validate({**keys, "at": 0})))
    except ValidationError as invalid:
        raise Mistake(" ".join(f"{at[0]}: {why}" for at, why, _ in explain(invalid))) from None


def _load_script(path: Path) -> Scenario:
    file = YamlFile(path)
    script = file.load(ScriptFile)
    changes = given(script, "mode", "events")
    for key, load in (("aircraft", load_aircraft), ("world", load_world)):
        if key in changes:
            try:
                changes[key] = load(changes[key], path.parent)
            except NotFound as missing:
                raise file.mistake([Problem((key,), str(missing))]) from None
    if script.start:
        changes["start"] = _start(given(script.start))
    cues = sorted((_cue(given(event)) for event in script.events), key=lambda cue: cue.at_s)
    return Scenario(Settings(beginner=script.mode != "advanced", **changes), cues)


def _start(keys: dict[str, Any]) -> Start:
    is_airborne = "altitude_ft" in keys or "airspeed_mph" in keys
    place = STARTS[keys.pop("place", "air" if is_airborne else "runway")]
    changed = replace(place, **keys)
    return place if changed == place else replace(changed, name="the script's")


def _cue(keys: dict[str, Any]) -> Cue:
    at_s, damage, times = keys.pop("at"), keys.pop("damage", None), keys.pop("times", 1)
    presses = [button for button in BUTTONS if keys.pop(button, False)]
    if damage:
        presses += times * [BUTTON_OF_DAMAGE[DAMAGE_NAMES[damage]]]
    return Cue(at_s, presses, keys)
