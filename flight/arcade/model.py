"""`arcade`. Its engine gauges, rocket and damage are Corncob's; the flying is its own."""

from math import degrees

from flight.arcade import cheats, forces, ground, handling, launch
from flight.arcade.state import Plane
from flight.arcade.vectors import UP, Vec
from flight.controls import Controls
from flight.corncob import damage, engine, gauges, rocket
from flight.corncob.arithmetic import NORMAL_DT, ONE
from flight.corncob.conversions import DEG_PER_FINE_ANGLE, MPS_PER_VELOCITY, Whereabouts
from flight.corncob.geometry import Triple
from flight.corncob.inputs import FULL_THROTTLE
from flight.corncob.state import WHEEL_DROP_CM, Outcome
from flight.instruments import read_instruments
from flight.readings import Readings
from flight.settings import DamageEvent, Settings
from flight.units import M_PER_FT, MPS_PER_MPH, STEP_S

LOAD_LAG_S = 0.15  # the ground assist works in jerks, which a needle should not show
WARNING_AT_STALL_SPEEDS = 1.3


class Arcade:
    def __init__(self, settings: Settings) -> None:
        self.state, self.levers = launch.launch(settings)
        self.readings = _read(self.state, self.levers)

    def step(self, controls: Controls) -> Readings:
        plane = self.state
        if plane.outcome is not Outcome.DEAD:
            _work_systems(plane, controls)
            _fly(plane, Controls() if plane.outcome else controls)
        self.readings = _read(plane, controls)
        return self.readings

    def suffer(self, event: DamageEvent) -> None:
        if not self.state.outcome:
            damage.suffer(self.state, event, NORMAL_DT)

    def relocate(self) -> None:
        launch.put_in_the_air(self.state, self.state.settings.start.aloft)
        self.readings = _read(self.state, Controls())

    def whereabouts(self) -> Whereabouts:
        plane = self.state
        return Whereabouts(
            _fine(plane.position_m * 100 + UP * WHEEL_DROP_CM),
            _fine(plane.velocity_mps * (1 / MPS_PER_VELOCITY)),
            round(-degrees(plane.axes.heading) / DEG_PER_FINE_ANGLE),
        )


def _work_systems(plane: Plane, controls: Controls) -> None:
    throttle = cheats.floor_throttle(plane, max(controls.throttle, 0))
    engine.set_throttle(plane.engine, round(FULL_THROTTLE * throttle))
    rocket.recharge_or_ignite(plane, controls.rocket, NORMAL_DT)
    gauges.follow_power(plane)
    gauges.follow_temperature(plane)
    gauges.warn_of_ground(plane.gauges, 100 * plane.position_m.z + WHEEL_DROP_CM, plane.on_ground)
    plane.flaps_down = controls.flaps
    plane.count_step()

    if plane.on_ground or not controls.autopilot:
        plane.held_altitude_m = None
    elif plane.held_altitude_m is None or abs(controls.pitch) > cheats.RELEASED_STICK:
        plane.held_altitude_m = plane.position_m.z


def _fly(plane: Plane, controls: Controls) -> None:
    before_mps = plane.velocity_mps
    if not (plane.outcome and plane.on_ground):
        handling.turn(plane, controls)
        forces.accelerate(plane)
        cheats.grip(plane)
        cheats.assist_near_ground(plane)
    ground.move(plane, controls)

    felt = (plane.velocity_mps - before_mps) * (1 / STEP_S) + UP * plane.gravity_mps2
    load_g = felt.dot(plane.axes.fin) / plane.tuning.gravity_mps2
    plane.load_g += (load_g - plane.load_g) * STEP_S / LOAD_LAG_S


def _read(plane: Plane, controls: Controls) -> Readings:
    position, axes = plane.position_m, plane.axes
    velocity = plane.velocity_mps * plane.settings.aircraft.speed_factor
    forward, left, up = (velocity.dot(axis) / MPS_PER_MPH for axis in axes)
    stall_speeds = plane.forward_mps / plane.tuning.stall_speed_mps
    return read_instruments(
        plane,
        controls,
        north_m=position.x,
        east_m=-position.y,
        altitude_ft=position.z / M_PER_FT,
        attitude_deg=(degrees(axes.heading), degrees(axes.pitch), degrees(axes.bank)),
        body_velocity_mph=(forward, left, up),
        velocity_mps=(velocity.x, velocity.y, velocity.z),
        turn_rate_dps=0 if plane.outcome else degrees(plane.turn_rate),
        load_g=plane.load_g,
        compressions_cm=ground.wheel_compressions_cm(plane),
        over_runway=plane.surface.is_runway,
        flaps_down=plane.flaps_down,
        autopilot_on=plane.held_altitude_m is not None,
        stall_is_near=stall_speeds < WARNING_AT_STALL_SPEEDS,
        stalled=stall_speeds < 1,
        outcome=plane.outcome,
    )


def _fine(vector: Vec) -> Triple:
    return round(ONE * vector.x), round(ONE * vector.y), round(ONE * vector.z)
