"""Finding a panel by its name or path."""

import os
from pathlib import Path

from panels.mistake import Mistake
from panels.schema import Panel
from panels.yaml_file import YamlFile


def shipped_panels() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}


def load_panel(name_or_path: str | Path) -> Panel:
    shipped = shipped_panels()
    path = shipped.get(str(name_or_path).lower(), Path(name_or_path))
    if not path.suffix and not os.path.exists(path):  # noqa: PTH110 (never raises, unlike Path's)
        raise Mistake(
            f"there is no panel '{name_or_path}'. "
            f"Give the path of a YAML file, or one of: {', '.join(shipped)}."
        )
    return YamlFile(path).load(Panel)
