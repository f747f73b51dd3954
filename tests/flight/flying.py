"""Short ways to set up a flight and fly it."""

from dataclasses import replace

from flight import AIRCRAFT, STARTS, STEP_S, WORLDS, Controls, Settings, Simulator

CORNCOBS = ("corncob", "corncob-1992")
START_KEYS = ("north_m", "east_m", "heading_deg", "altitude_ft", "airspeed_mph")


def begin(model="corncob", start="air", aircraft="standard", world="earth", tell=print, **more):
    changes = {key: more.pop(key) for key in START_KEYS if key in more}
    start = replace(STARTS[start], **changes)
    aircraft, world = AIRCRAFT.get(aircraft, aircraft), WORLDS.get(world, world)
    return Simulator(Settings(model, aircraft, world, start, **more), tell)


def log(simulator, seconds, **changes):
    """The readings of every step, with the levers as the start set them but for the changes."""
    controls = simulator.levers._replace(**changes)
    return [simulator.step(controls) for _ in range(round(seconds / STEP_S))]


def fly(simulator, seconds, **changes):
    return log(simulator, seconds, **changes)[-1]


def until(simulator, is_done, limit_s=60, **changes):
    """The seconds that it takes."""
    controls = simulator.levers._replace(**changes)
    for step in range(round(limit_s / STEP_S)):
        if is_done(simulator.readings):
            return step * STEP_S
        simulator.step(controls)
    raise AssertionError(f"not within {limit_s} s: {simulator.readings}")


def press(simulator, button, times=1, **changes):
    for _ in range(times):
        simulator.step(simulator.levers._replace(**changes, **{button: True}))
        simulator.step(simulator.levers._replace(**changes))
    return simulator.readings


def take_off(simulator, to_ft=20):
    ground_ft = simulator.readings.altitude_ft
    while simulator.readings.altitude_ft < ground_ft + to_ft:
        assert not simulator.readings.crashed
        simulator.step(Controls(throttle=1, pitch=0.35 * (simulator.readings.airspeed_mph > 135)))
    return simulator.readings
