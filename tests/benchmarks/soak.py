"""Eight simulated hours of faults. It fails at the first thing that is wrong."""

import os
from contextlib import redirect_stderr
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.memory import RESIDENT, memory_mb
from tests.firmware.toolchain import Toolchain
from tests.soak.night import Night

HOURS = 8
STORM_S = 600
MEAN_GAP_S = 5  # from one fault to the next


def measure():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with TemporaryDirectory() as name, Path(os.devnull).open("w") as nowhere:
        folder, os.environ["COCKPIT_CONFIG"] = Path(name), name
        with redirect_stderr(nowhere), Night(Toolchain(folder), folder, 1, MEAN_GAP_S) as night:
            calms = []
            while night.clock.now_s() < 3600 * HOURS:
                night.storm(STORM_S)
                calms.append((night.calm(), memory_mb(RESIDENT)))
    (first_blocks, first_mb), (last_blocks, last_mb) = calms[len(calms) // HOURS], calms[-1]
    return {
        "hours": night.clock.now_s() / 3600,
        **night.gremlin.deeds,
        "damaged_writes": sum(tap.damaged_count for tap in night.wiretaps),
        "refused_for_length_alone": sum(tap.passed_count for tap in night.wiretaps),
        "looks_at_the_pins": night.witness.looks,
        "calms": len(calms),
        "worst_needle_deg": night.witness.worst_error_deg,
        "blocks_after_an_hour": first_blocks,
        "blocks_at_the_end": last_blocks,
        "memory_after_an_hour_mb": first_mb,
        "memory_at_the_end_mb": last_mb,
    }
