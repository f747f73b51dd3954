"""Questions to the user. They go to standard error, since standard output is for results."""

import sys


def ask(question: str) -> str | None:
    """The answer, or None if nobody is there to give one."""
    if not (sys.stdin and sys.stdin.isatty()):
        return None
    print(question, end=" ", file=sys.stderr, flush=True)
    line = sys.stdin.readline()
    return line.strip() if line else None
