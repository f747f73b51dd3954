"""Writing a calibration into the panel's file, as that is by then."""

import codecs
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cockpit.config import save_atomically
from cockpit.link.layout import capacity_problems
from cockpit.splicing import Key, in_flow, number, put
from cockpit.workbench.calibration.jigs import Calibration
from panels import Instrument, Mistake, Panel
from panels.dial import Dial
from panels.yaml_file import YamlFile


def save(path: Path, name: str, before: Instrument, calibration: Calibration) -> None:
    """Only if the file loads, and will then differ in nothing but the calibration."""
    panel = YamlFile(path).load(Panel)
    if not _is_driven_alike(now := panel.instruments.get(name), before):
        raise Mistake(f"the dial or the output of '{name}' has been changed in {path} meanwhile.")
    assert now
    content = path.read_bytes()
    text = content.decode("utf-8-sig")
    for keys, value in _changes(now, calibration):
        text = put(text, ("instruments", name, *keys), value)
    saved = YamlFile(path, text).load(Panel, capacity_problems)
    wanted = {**panel.instruments, name: _calibrated(now, calibration)}
    if saved != panel.model_copy(update={"instruments": wanted}):
        raise Mistake(f"'{name}' cannot be changed in {path} without changing something else.")
    encoding = "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"
    save_atomically(path.resolve(), text.encode(encoding))


def in_words(before: Instrument, calibration: Calibration) -> str:
    """As it is typed."""
    changes = dict(_changes(before, calibration))
    words = [f"{key}: {in_flow(value)}" for (of, key), value in changes.items() if of == "output"]
    if len(words) < len(changes):
        assert before.dial
        table = sorted((before.dial.table | calibration.dial).items())
        marks = ", ".join(f"{number(value)}: {number(needle_deg)}" for value, needle_deg in table)
        words.append(f"dial: {{{marks}}}")
    return ", ".join(words)


def _changes(
    instrument: Instrument, calibration: Calibration
) -> Iterator[tuple[tuple[str, Key], str | list[str]]]:
    assert instrument.dial
    for value, needle_deg in calibration.dial.items():
        if instrument.dial.table.get(value) != needle_deg:
            yield ("dial", value), number(needle_deg)
    for key, setting in calibration.output.items():
        if getattr(instrument.output, key) != setting:
            yield ("output", key), _written(setting)


def _written(setting: Any) -> str | list[str]:
    if isinstance(setting, tuple):
        return list(map(number, setting))
    return str(setting).lower() if isinstance(setting, bool) else number(setting)


def _calibrated(instrument: Instrument, calibration: Calibration) -> Instrument:
    assert instrument.dial
    assert instrument.output
    dial = Dial.of(instrument.dial.table | calibration.dial)
    output = instrument.output.model_copy(update=calibration.output)
    return instrument.model_copy(update={"dial": dial, "output": output})


def _is_driven_alike(one: Instrument | None, other: Instrument) -> bool:
    return one is not None and (one.dial, one.output) == (other.dial, other.output)
