"""Random controls, damage, aircraft and worlds never break a model or its readings."""

import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flight import MODELS, STARTS, Aircraft, Controls, Settings, Simulator, Start, Tuning, World
from flight.controls import BUTTONS
from flight.fields import descriptions_of
from flight.readings import CATALOGUE

FLIGHT_STEPS = 12_000  # 41 s


def numbers(record, kind):
    return {name: kind(*bounds) for name, bounds in descriptions_of(record).items()}


worlds = st.builds(World, **numbers(World, st.integers))
aircraft = st.builds(
    Aircraft,
    engine_coefficient=numbers(Aircraft, st.integers)["engine_coefficient"],
    speed_factor=st.sampled_from([1, 2, 4]),
    arcade=st.just(Tuning()) | st.builds(Tuning, **numbers(Tuning, st.floats)),
)
starts = st.sampled_from(list(STARTS.values())) | st.builds(Start, **numbers(Start, st.floats))


def random_controls(dice):
    def deflection():
        return dice.choice([0, 0, -1, 1, dice.uniform(-1, 1), dice.uniform(-0.1, 0.1)])

    switches = ("flaps", "brakes", "rocket", "autopilot", "remote_control", "jump", "time_advance")
    return Controls(
        *(
            deflection(),
            deflection(),
            deflection(),
            dice.choice([0, 1, dice.random()]),
            deflection(),
        ),
        **{name: dice.random() < 0.25 for name in switches},
        **{
            name: dice.random() < (0.3 if "damage" in name or name == "hit" else 0.02)
            for name in BUTTONS
            if name != "next_model"
        },
    )


def check(readings):
    for (name, kind), value in zip(CATALOGUE.items(), readings, strict=True):
        assert math.isfinite(value), name
        assert value in (0, 1) if kind.is_flag else kind.low <= value <= kind.high, (name, value)


@pytest.mark.parametrize("model", MODELS)
@settings(max_examples=8)
@given(aircraft, worlds, starts, st.booleans(), st.booleans(), st.integers(0, 2**32))
def test_every_reading_stays_in_its_range(model, aircraft, world, start, beginner, immune, seed):
    simulator, dice = (
        Simulator(Settings(model, aircraft, world, start, beginner, immune)),
        random.Random(seed),
    )
    check(simulator.readings)
    steps = 0
    while steps < FLIGHT_STEPS:
        controls = random_controls(dice)._replace(reset=bool(simulator.readings.pilot_killed))
        count = dice.randint(1, 80 if controls.time_advance else 600)
        for step in range(count):
            readings = simulator.step(controls)
            if step % 23 == 0:
                check(readings)
        steps += count * (10 if controls.time_advance else 1)
