"""The user's own folder of settings."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from panels import Mistake


def config_folder() -> Path:
    chosen = os.environ.get("COCKPIT_CONFIG")
    return Path(chosen) if chosen else user_config_path("corncob-cockpit", appauthor=False)


def save_atomically(path: Path, content: str | bytes) -> None:
    """Whatever happens, the file is either as it was or whole."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Mistake(f"cannot write {path}: {error.strerror}.") from None
