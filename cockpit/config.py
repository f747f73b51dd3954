"""The user's own folder of settings, and writing files without losing any."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from panels import Mistake

LARGEST_SIGNED_BYTES = 20_000_000


def config_folder() -> Path:
    chosen = os.environ.get("COCKPIT_CONFIG")
    return Path(chosen) if chosen else user_config_path("corncob-cockpit", appauthor=False)


def check_is_ours(path: Path, command: str) -> None:
    """A command replaces only a file that it has signed, as its generator or creator."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_SIGNED_BYTES)
    except OSError:  # there is none, or else saving will tell why it cannot be written
        return
    if content and signature_of(command).encode() not in content:
        remedy = "Choose another name, with --output."
        raise Mistake(f"{path} was not written by `{command}`, and is left alone. {remedy}")


def signature_of(command: str) -> str:
    return f"corncob-cockpit: {command}"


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
