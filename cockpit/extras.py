"""Libraries that only some features need."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from panels import Mistake


@contextmanager
def needing(library: str, feature: str) -> Iterator[None]:
    """Import inside it."""
    try:
        yield
    except ModuleNotFoundError:
        command = f"{sys.executable} -m pip install {library}"
        raise Mistake(f"{feature} needs one more library. Install it with: {command}") from None
