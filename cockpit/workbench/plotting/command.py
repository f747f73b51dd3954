"""From a recording's file to its picture's."""

from contextlib import closing
from pathlib import Path

from cockpit.config import check_is_ours, save_atomically, signature_of
from cockpit.recordings.recording import Recording
from cockpit.recordings.times import in_minutes
from cockpit.workbench.plotting.digest import WANTED, Digest
from cockpit.workbench.plotting.figure import drawn
from panels import Mistake

KINDS = ("png", "svg", "pdf")
COMMAND = "cockpit plot"


def plot(path: Path, output: Path | None, from_s: float | None, to_s: float | None) -> str:
    """Gives what was done, in words."""
    output = output or Path(f"{Path(path.name.removesuffix('.gz')).stem}.png")
    if (kind := output.suffix.lower().removeprefix(".")) not in KINDS:
        raise Mistake(f"{output}: end the name with one of: .{', .'.join(KINDS)}.")
    check_is_ours(output, COMMAND)
    with closing(Recording(path, WANTED)) as recording:
        recording.mention_strangers()
        digest = Digest(recording, recording.stretch(from_s, to_s))
    save_atomically(output, drawn(digest, path.name, kind, signature_of(COMMAND)))
    from_s, to_s = digest.stretch
    crashes = sum(arrival.is_crash for arrival in digest.arrivals)
    landings = len(digest.arrivals) - crashes
    touches = f"{landings or 'no'} touch-down{'s' * (landings != 1)}"
    touches += f" and {crashes} crash{'es' * (crashes > 1)}" * bool(crashes)
    return f"Wrote {output}: {in_minutes(from_s)} to {in_minutes(to_s)}, with {touches}."
