"""Finding a panel, or any other kind of file, by its name or its path."""

import os
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from panels.mistake import Mistake, Problem, unknown
from panels.schema import Panel
from panels.yaml_file import YamlFile


class NotFound(Mistake):
    """Neither the name of something shipped, nor the path of a file."""


def shipped_panels() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}


def load_panel(
    name_or_path: str | Path, check: Callable[[Panel], Iterable[Problem]] = lambda _: ()
) -> Panel:
    """`check` finds any further problems, even in a panel that has some of its own."""
    return YamlFile(panel_path(name_or_path)).load(Panel, check)


def panel_path(name_or_path: str | Path) -> Path:
    shipped = shipped_panels()
    return shipped.get(str(name_or_path).lower()) or file_named(
        "panel", Path(name_or_path), shipped
    )


def file_named(what: str, path: Path, shipped: Collection[str]) -> Path:
    for found in path, Path(f"{path}.yaml"):
        if os.path.exists(found):  # noqa: PTH110 (never raises, unlike Path's)
            return found
    remedy = f"Give the path of a YAML file, or one of: {', '.join(shipped)}."
    if path.suffix:
        raise NotFound(f"there is no {what} '{path}'. {remedy}")
    raise NotFound(unknown(what, path.name, shipped, remedy))
