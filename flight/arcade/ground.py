"""Landing, rolling, braking and crashing."""

import math

from flight import airfield
from flight.arcade import cheats, forces
from flight.arcade.state import Plane
from flight.arcade.vectors import Axes, Vec
from flight.controls import Controls
from flight.corncob import engine
from flight.corncob.state import Outcome
from flight.limits import clamp
from flight.units import STEP_S

# What wrecks the aircraft. Twice as much kills.
RUNWAY_STRENGTH_MPS = 10.0
GRASS_STRENGTH_MPS = 5.0
STEEPEST_ARRIVAL = math.radians(30)

TAIL_STOP = math.radians(12)
SETTLING_PER_S = 6.0

RUNWAY_FRICTION_MPS2 = 1.0
GRASS_FRICTION_MPS2 = 2.0
BRAKING_MPS2 = 14.0
SLIDING_MPS2 = 25.0

PARKED_COMPRESSION_CM = 80
COMPRESSION_CM_PER_MPS = 40
HALF_TRACK_CM = 300


def move(plane: Plane, controls: Controls) -> None:
    was_at_m = plane.position_m.z
    plane.position_m += plane.velocity_mps * (STEP_S * plane.settings.aircraft.speed_factor)
    position = plane.position_m
    # By the height before the move, so the airstrip in the sky can be met only from above.
    plane.surface = airfield.surface_below(100 * position.x, -100 * position.y, 100 * was_at_m)
    if plane.height_m > 0:
        plane.on_ground = False
        return
    position.z = plane.surface.height_cm / 100
    if not plane.on_ground:
        _arrive(plane, plane.settings.invulnerable or cheats.forgives_arrival(plane, controls))
    _roll(plane, controls.brakes)


def wheel_compressions_cm(plane: Plane) -> tuple[float, float]:
    """Left and right, and negative for a wheel that hangs clear."""
    if plane.outcome or not plane.on_ground:
        return -1, -1
    left_is_higher_cm = 2 * HALF_TRACK_CM * plane.axes.left_wing.z
    return (
        plane.compression_cm - max(left_is_higher_cm, 0),
        plane.compression_cm + min(left_is_higher_cm, 0),
    )


def _arrive(plane: Plane, is_forgiven: bool) -> None:
    sink_mps, axes = max(-plane.velocity_mps.z, 0), plane.axes
    strength_mps = RUNWAY_STRENGTH_MPS if plane.surface.is_runway else GRASS_STRENGTH_MPS
    tilt = max(abs(axes.bank), -axes.pitch)
    severity = max(sink_mps / strength_mps, tilt / STEEPEST_ARRIVAL)
    plane.on_ground = True
    plane.compression_cm = COMPRESSION_CM_PER_MPS * min(sink_mps, strength_mps)
    if severity >= 1 and not is_forgiven:
        plane.outcome = max(plane.outcome, Outcome.DEAD if severity >= 2 else Outcome.CRASH_LANDED)
        engine.wreck(plane.engine)
    elif severity >= 1:
        plane.axes = Axes.of(axes.heading)


def _roll(plane: Plane, brakes: float) -> None:
    """The wheels level the aircraft, and let it go only straight ahead."""
    axes, settling = plane.axes, SETTLING_PER_S * STEP_S
    pitch = axes.pitch + (clamp(axes.pitch, 0, TAIL_STOP) - axes.pitch) * 5 * settling
    plane.axes = Axes.of(axes.heading, pitch, axes.bank * (1 - settling))

    ahead = Vec(axes.nose.x, axes.nose.y)
    speed_mps = (
        plane.velocity_mps.dot(ahead) / (abs(ahead) or 1) - _friction_mps2(plane, brakes) * STEP_S
    )
    is_stopped = speed_mps <= 0 or plane.outcome is Outcome.DEAD
    plane.velocity_mps = Vec() if is_stopped else ahead.unit() * speed_mps

    borne = max(1 - forces.lift_mps2(plane) / plane.gravity_mps2, 0)
    plane.compression_cm += (PARKED_COMPRESSION_CM * borne - plane.compression_cm) * settling


def _friction_mps2(plane: Plane, brakes: float) -> float:
    if plane.outcome:
        return SLIDING_MPS2
    rolling = RUNWAY_FRICTION_MPS2 if plane.surface.is_runway else GRASS_FRICTION_MPS2
    return rolling + BRAKING_MPS2 * clamp(brakes, 0.0, 1.0)
