"""`python -m tests.benchmarks NAME [--json]`"""

import argparse
import json

from tests.benchmarks import loop, model, starter

BENCHMARKS = {"loop": loop, "model": model, "starter": starter}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("name", choices=BENCHMARKS)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures = {name: round(value, 2) for name, value in BENCHMARKS[options.name].measure().items()}
    table = "\n".join(f"{name:28}{value:>10g}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else table)
