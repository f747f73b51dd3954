"""The pilot outside the aircraft: falling, under the parachute, and on foot.

The game's rules for a pass are applied a tenth at a time, with 16 fraction bits. The world's
gravity and air play no part.
"""

from typing import NamedTuple

from flight import airfield
from flight.corncob.arithmetic import ONE, trunc, whole
from flight.corncob.conversions import Whereabouts
from flight.corncob.editions import PRECISE
from flight.corncob.geometry import LONGEST, cos, sin
from flight.corncob.inputs import FULL_STICK
from flight.corncob.motion_precise import VELOCITY_PER_CM_IN_STEP
from flight.corncob.state import WHEEL_DROP_CM
from flight.units import STEPS_PER_PASS, TICKS_PER_PASS

EYE_HEIGHT_CM = WHEEL_DROP_CM  # so pilot and aircraft measure their altitudes alike
STEP_ASIDE_CM = 2000
GRAVITY = 50
STRIDE_CM = 50
TICKS_PER_STRIDE = 41
WALKING_SPEED = 16 * STRIDE_CM * TICKS_PER_PASS // TICKS_PER_STRIDE
JUMP_PER_STEP_HELD = 4 * TICKS_PER_PASS // STEPS_PER_PASS
HIGHEST_JUMP = 4096


class Fall(NamedTuple):
    terminal_speed: int
    drift_kept: int  # of 32768, in each pass
    deadly_speed: int


FREE_FALL = Fall(4800, 32000, 3200)
PARACHUTE = Fall(900, 30000, 1800)


class Pilot:
    def __init__(self, aircraft: Whereabouts, is_on_ground: bool) -> None:
        self.position, self.velocity, self.heading = aircraft
        self.is_on_foot = is_on_ground
        self.is_under_parachute = self.is_dead = False
        self._has_parachute = True
        self._jump_speed = 0
        if is_on_ground:
            x, y, z = self.position
            aside = y + ONE * STEP_ASIDE_CM
            floor = _floor(x, y, z + ONE * EYE_HEIGHT_CM)
            is_over_the_edge = _floor(x, aside, floor) < floor
            self.position = x, y - ONE * STEP_ASIDE_CM if is_over_the_edge else aside, floor

    def open_parachute(self) -> None:
        """There is only one."""
        if self._has_parachute and not self.is_on_foot:
            self.is_under_parachute, self._has_parachute = True, False

    def step(self, turn: int, walk: int, jump: bool, invulnerable: bool) -> None:
        """`turn` and `walk` are the stick, to the right and forward, in fine units."""
        if self.is_dead:
            return
        self.heading -= trunc(ONE * turn, PRECISE.fineness * STEPS_PER_PASS)
        fall = PARACHUTE if self.is_under_parachute else FREE_FALL
        if self.is_on_foot:
            self._walk(walk, jump)
        else:
            self._fall(fall)

        x, y, z = (
            place + trunc(speed, VELOCITY_PER_CM_IN_STEP)
            for place, speed in zip(self.position, self.velocity, strict=True)
        )
        floor = _floor(x, y, self.position[2])
        self.position = x, y, max(z, floor)
        self.is_on_foot = z <= floor
        if self.is_on_foot:
            self.is_dead = -self.velocity[2] >= ONE * fall.deadly_speed and not invulnerable
            self.is_under_parachute = False

    def _walk(self, stick: int, jump: bool) -> None:
        """A jump is charged while its button is held, and made when it is let go."""
        speed = ONE * WALKING_SPEED * stick // (FULL_STICK * PRECISE.fineness)
        heading = whole(self.heading)
        rise = 0 if jump else ONE * self._jump_speed
        self.velocity = speed * cos(heading) // LONGEST, speed * sin(heading) // LONGEST, rise
        self._jump_speed = min(self._jump_speed + JUMP_PER_STEP_HELD, HIGHEST_JUMP) if jump else 0

    def _fall(self, fall: Fall) -> None:
        x, y, z = self.velocity
        lost = 32768 - fall.drift_kept
        self.velocity = (
            x - PRECISE.share(x * lost // 32768),
            y - PRECISE.share(y * lost // 32768),
            z - PRECISE.share(ONE * GRAVITY + z * GRAVITY // fall.terminal_speed),
        )


def _floor(x: int, y: int, z: int) -> int:
    """Where eyes that are here would be, if they stood on the surface below."""
    surface = airfield.surface_below(whole(x), -whole(y), whole(z) - EYE_HEIGHT_CM)
    return ONE * (surface.height_cm + EYE_HEIGHT_CM)
