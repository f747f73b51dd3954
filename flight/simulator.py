"""A model, with all that is the same for every model: time, the buttons, and getting out."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from flight.airfield import STANDS_M
from flight.controls import BUTTONS, Controls
from flight.corncob.damage import MOST_HITS_TO_RELOCATE
from flight.models import MODELS
from flight.outing import OWN_AIRCRAFT, Outing
from flight.readings import Readings
from flight.settings import AIRCRAFT, WORLDS, DamageEvent, Settings
from flight.starts import STARTS, Start

TIME_ADVANCE_STEPS = 10
FIRST_BUTTON = len(Controls._fields) - len(BUTTONS)
DAMAGE_BUTTONS = {
    "damage_engine": DamageEvent.ENGINE,
    "damage_wing": DamageEvent.WING,
    "damage_control": DamageEvent.CONTROL,
    "damage_rudder": DamageEvent.RUDDER,
    "hit": DamageEvent.HIT,
    "repair": DamageEvent.REPAIR,
}
SHIPPED: dict[str, Collection[Any]] = {
    "model": MODELS,
    "aircraft": AIRCRAFT.values(),
    "world": WORLDS.values(),
    "start": STARTS.values(),
}


def choices_for(settings: Settings) -> dict[str, list[Any]]:
    """By setting: those that are shipped, and any of the user's own."""
    return {
        setting: list(dict.fromkeys([*shipped, getattr(settings, setting)]))
        for setting, shipped in SHIPPED.items()
    }


class Simulator:
    """`tell` is given news for the pilot, and `set_levers` the new `levers` whenever they change.

    `levers` are the controls that suit a fresh start: in the air, they hold it steady.
    """

    def __init__(
        self,
        settings: Settings = Settings(),  # noqa: B008 (it is frozen)
        tell: Callable[[str], object] = lambda news: None,
        set_levers: Callable[[Controls], object] = lambda levers: None,
    ) -> None:
        if settings.model not in MODELS:
            raise ValueError(f"model must be one of {', '.join(MODELS)}, not '{settings.model}'")
        self.settings = settings
        self._choices = choices_for(settings)
        self._tell, self._set_levers = tell, set_levers
        self._buttons: tuple[Any, ...] = Controls()[FIRST_BUTTON:]
        self._board(settings)
        self.readings = self.model.readings

    def step(self, controls: Controls) -> Readings:
        """Let `STEP_S` seconds of the pilot's time go by."""
        self._has_new_levers = False
        if (buttons := controls[FIRST_BUTTON:]) != self._buttons:
            for name, is_down, was_down in zip(BUTTONS, buttons, self._buttons, strict=True):
                if is_down and not was_down:
                    self._press(name, controls)
            self._buttons = buttons

        for _ in range(0 if controls.pause else TIME_ADVANCE_STEPS if controls.time_advance else 1):
            if self._has_new_levers:
                break  # these controls were meant for how things stood before
            if self._outing:
                self._step_outside(self._outing, controls)
            else:
                self.model.step(controls)

        readings = self.model.readings
        if self._outing:
            readings = self._outing.add_to(readings, controls)
        if controls.pause:
            readings = readings._replace(paused=1)
        elif controls.time_advance:
            readings = readings._replace(time_advance_on=1)
        self.readings = readings
        return readings

    def choose(self, setting: str, choice: Any) -> None:
        """`beginner` and `invulnerable` change in flight. Any other setting begins a new one."""
        if setting == "beginner":
            self._change(beginner=choice)
            self._tell(f"Mode: {self.settings.mode}")
        elif setting == "invulnerable":
            self._change(invulnerable=choice)
            self._tell("Invulnerable: on" if choice else "Invulnerable: off")
        else:
            self.settings = replace(self.settings, **{setting: choice})
            self._board(self.settings)
            self._tell(f"{setting.title()}: {getattr(choice, 'name', choice)}")

    def _press(self, button: str, controls: Controls) -> None:
        now = self.settings
        match button:
            case "eject":
                self._eject(controls)
            case "parachute" if self._outing:
                self._outing.pilot.open_parachute()
            case "relocate":
                self._relocate(controls)
            case "reset":
                self._board(now)
            case "switch_mode":
                self.choose("beginner", not now.beginner)
            case "switch_invulnerable":
                self.choose("invulnerable", not now.invulnerable)
            case "next_start" | "next_aircraft" | "next_world" | "next_model":
                choices = self._choices[setting := button.removeprefix("next_")]
                following = (choices.index(getattr(now, setting)) + 1) % len(choices)
                self.choose(setting, choices[following])
            case _ if button in DAMAGE_BUTTONS:
                self.model.suffer(DAMAGE_BUTTONS[button])

    def _board(self, settings: Settings) -> None:
        self.model = MODELS[settings.model](settings)
        self._aircraft = settings.aircraft
        for event in settings.damage:
            self.model.suffer(event)
        self._take_seat(self.model.levers)

    def _take_seat(self, levers: Controls) -> None:
        self._outing: Outing | None = None
        self._change()
        self.levers, self._has_new_levers = levers, True
        self._set_levers(levers)

    def _change(self, **changes: Any) -> None:
        """Change settings in flight. An empty aircraft has no special powers."""
        self.settings = replace(self.settings, **changes)
        aircraft, invulnerable = self._aircraft, self.settings.invulnerable
        if self._outing:
            aircraft, invulnerable = replace(aircraft, speed_factor=1), False
        settings = replace(self.settings, aircraft=aircraft, invulnerable=invulnerable)
        self.model.state.settings = settings

    def _relocate(self, controls: Controls) -> None:
        if self._outing:
            self._tell("Relocation needs you in the aircraft.")
        elif self.readings.crashed or self.model.state.damage.total_hits > MOST_HITS_TO_RELOCATE:
            self._tell("The aircraft is too damaged to relocate.")
        else:
            self.model.relocate()
            self._take_seat(Controls(throttle=1.0, autopilot=controls.autopilot))

    def _eject(self, controls: Controls) -> None:
        if not (self._outing or self.readings.pilot_killed):
            is_down = bool(self.readings.gear_contact or self.readings.crashed)
            self._outing = Outing(self.model.whereabouts(), is_down, controls)
            self._change()

    def _step_outside(self, outing: Outing, controls: Controls) -> None:
        is_wrecked = self.model.step(outing.step(controls, self.settings.invulnerable)).crashed
        reached = outing.aircraft_reached(None if is_wrecked else self.model.whereabouts())
        if reached == OWN_AIRCRAFT:
            self._take_seat(outing.levers)
            self._tell("You are back in your aircraft.")
        elif reached:
            stand = Start("stand", *STANDS_M[reached])
            self._board(replace(self.settings, aircraft=AIRCRAFT[reached], start=stand, damage=()))
            self._tell(f"You have boarded the {reached} aircraft.")
