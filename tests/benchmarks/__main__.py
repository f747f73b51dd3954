"""`python -m tests.benchmarks NAME [--json]`"""

import argparse
import json

from tests.benchmarks import (
    commands,
    firmware,
    loop,
    model,
    network,
    recordings,
    screen,
    soak,
    workbench,
)

BENCHMARKS = {
    "commands": commands,
    "firmware": firmware,
    "loop": loop,
    "model": model,
    "network": network,
    "recordings": recordings,
    "screen": screen,
    "soak": soak,
    "workbench": workbench,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("name", choices=BENCHMARKS)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    benchmark = BENCHMARKS[options.name]
    figures = {name: round(value, 2) for name, value in benchmark.measure().items()}
    baseline = getattr(benchmark, "BASELINE", {})
    if options.json:
        print(json.dumps({**figures, "baseline": baseline} if baseline else figures))
    else:
        if baseline:
            print(f"{'':28}{'this':>10}{benchmark.BASELINE_NAME:>20}")
        for name, value in figures.items():
            print(f"{name:28}{value:>10.10g}{baseline.get(name, ''):>20}".rstrip())
