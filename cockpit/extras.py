"""Libraries that only some features need."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from panels import Mistake


@contextmanager
def needing(library: str, feature: str) -> Iterator[None]:
    """Import inside it."""
    try:
        yield
    except ModuleNotFoundError:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        has_pip = find_spec("pip")  # what uv makes has none
        installer = f"{python} -m pip install" if has_pip else f"uv pip install --python {python}"
        command = f"{installer} {library}"
        raise Mistake(f"{feature} needs one more library. Install it with: {command}") from None
