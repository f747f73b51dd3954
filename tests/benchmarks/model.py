"""One step of each model with its readings, beside one step of JSBSim's Cessna 172 in flight.

It needs the `benchmarks` extra. Each model replays the controls of the demo's whole circuit, on the
ground and in the air. JSBSim runs between the laps, so that both meet the same machine.
"""

import statistics
import time

from cockpit.controls.demo import DemoPilot
from flight import MODELS, Settings, Simulator

LAPS = 3
JSBSIM_STEPS = 7200  # a minute


def measure():
    circuits = {name: _circuit(Settings(name)) for name in MODELS}
    laps = [
        {"jsbsim": _jsbsim_us(), **{name: _step_us(name, circuits[name]) for name in MODELS}}
        for _ in range(LAPS)
    ]
    step_us = {name: statistics.median(lap[name] for lap in laps) for name in laps[0]}
    return {
        **{f"{name}_step_us": value for name, value in step_us.items()},
        "step_vs_jsbsim": step_us[Settings().model] / step_us["jsbsim"],
    }


def _circuit(settings):
    simulator, pilot, flown = Simulator(settings), DemoPilot(settings), []
    while not pilot.has_finished:
        flown.append(pilot.controls(simulator.readings))
        simulator.step(flown[-1])
    return flown


def _step_us(name, circuit):
    step, started_s = Simulator(Settings(name)).step, time.perf_counter()
    for controls in circuit:
        step(controls)
    return 1e6 * (time.perf_counter() - started_s) / len(circuit)


def _jsbsim_us():
    import jsbsim

    jsbsim.FGJSBBase().debug_lvl = 0
    cessna = jsbsim.FGFDMExec(None)
    cessna.load_model("c172p")
    cessna["ic/h-sl-ft"], cessna["ic/vc-kts"] = 3000, 100
    cessna.run_ic()
    cessna["propulsion/set-running"] = -1
    cessna["simulation/do_simple_trim"] = 1
    started_s = time.perf_counter()
    for _ in range(JSBSIM_STEPS):
        cessna.run()
    return 1e6 * (time.perf_counter() - started_s) / JSBSIM_STEPS
