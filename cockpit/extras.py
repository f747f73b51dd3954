"""Libraries that only some features need."""

from collections.abc import Iterator
from contextlib import contextmanager

from panels import Mistake


@contextmanager
def needing_extra(extra: str, feature: str) -> Iterator[None]:
    """Import inside it."""
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = f'Install the project again with its extra: pip install ".[{extra}]"'
        raise Mistake(f"{feature} needs the library {error.name}. {remedy}") from None
