"""The time between leaving one aircraft and boarding the next."""

from flight.airfield import STANDS_M
from flight.controls import Controls
from flight.corncob.arithmetic import ONE
from flight.corncob.conversions import DEG_PER_FINE_ANGLE, Whereabouts, to_place, to_stick
from flight.corncob.editions import PRECISE
from flight.corncob.geometry import Triple
from flight.corncob.pilot import Pilot
from flight.corncob.state import WHEEL_DROP_CM
from flight.readings import Readings

OWN_AIRCRAFT = "own"
BOARDING_CM = 2000
AWAY_CM = 4000  # an aircraft can be boarded only once the pilot has been this far from it

STANDS = {
    name: (ONE * 100 * north_m, ONE * -100 * east_m, ONE * WHEEL_DROP_CM)
    for name, (north_m, east_m) in STANDS_M.items()
}


class Outing:
    def __init__(self, aircraft: Whereabouts, is_on_ground: bool, controls: Controls) -> None:
        self.pilot = Pilot(aircraft, is_on_ground)
        self._left_behind: set[str] = set()
        self._leave_levers(controls)

    def step(self, controls: Controls, invulnerable: bool) -> Controls:
        """Move the pilot, and give the controls that reach the aircraft."""
        if controls.remote_control and not self.pilot.is_dead:
            self.pilot.step(0, 0, False, invulnerable)
            self._leave_levers(controls)
            return controls
        turn, walk = to_stick(controls.roll, PRECISE), to_stick(-controls.pitch, PRECISE)
        self.pilot.step(turn, walk, controls.jump, invulnerable)
        return self.levers._replace(rudder=controls.rudder)  # as in the game

    def aircraft_reached(self, own: Whereabouts | None) -> str | None:
        places = {OWN_AIRCRAFT: own.position, **STANDS} if own else STANDS
        for name, place in places.items():
            if not self._is_within(AWAY_CM, place):
                self._left_behind.add(name)
            elif name in self._left_behind and self._is_within(BOARDING_CM, place):
                return None if self.pilot.is_dead else name
        return None

    def add_to(self, readings: Readings, controls: Controls) -> Readings:
        pilot = self.pilot
        north_m, east_m, altitude_ft = to_place(pilot.position)
        return readings._replace(
            pilot_killed=int(pilot.is_dead),
            pilot_aboard=0,
            pilot_on_foot=int(pilot.is_on_foot and not pilot.is_dead),
            parachute_open=int(pilot.is_under_parachute),
            remote_control_on=int(controls.remote_control and not pilot.is_dead),
            pilot_north_m=north_m,
            pilot_east_m=east_m,
            pilot_altitude_ft=max(altitude_ft, 0),
            pilot_heading_deg=-pilot.heading * DEG_PER_FINE_ANGLE % 360,
            vision_pct=100,
        )

    def _leave_levers(self, controls: Controls) -> None:
        self.levers = Controls(
            throttle=controls.throttle,
            pitch_trim=controls.pitch_trim,
            flaps=controls.flaps,
            autopilot=controls.autopilot,
        )

    def _is_within(self, reach_cm: int, place: Triple) -> bool:
        (x, y, z), (pilot_x, pilot_y, pilot_z) = place, self.pilot.position
        return (x - pilot_x) ** 2 + (y - pilot_y) ** 2 + (z - pilot_z) ** 2 <= (ONE * reach_cm) ** 2
