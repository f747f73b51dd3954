"""`cockpit new`: a copy of a shipped panel, under its own name."""

import json
import os
from pathlib import Path

from cockpit.config import save_atomically
from cockpit.splicing import put
from panels import Mistake, shipped_panels
from panels.json_schema import SCHEMA_PATH
from panels.mistake import named


def new_panel(path: Path, original: str) -> str:
    """Gives what was done, in words."""
    shipped = shipped_panels()
    source = shipped[named("shipped panel", original, shipped)]
    if not (path.suffix or os.path.isdir(path)):  # noqa: PTH112 (never raises, unlike Path's)
        path = path.with_suffix(".yaml")
    if os.path.lexists(path):
        raise Mistake(f"{path} is there already, and is left as it is. Choose another name.")
    text = source.read_text().replace(SCHEMA_PATH.name, SCHEMA_PATH.as_uri(), 1)
    save_atomically(path, put(text, ["name"], json.dumps(path.stem, ensure_ascii=False)))
    quoted = f'"{path}"' if " " in str(path) else path
    return (
        f"{path} is a copy of the {source.stem} panel. Each time that you save it, a flight "
        f"takes it up at once:\n  cockpit --demo --panel {quoted}"
    )
