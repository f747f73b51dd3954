"""The manual's examples work, and its tables are whole."""

import re
from pathlib import Path

import pytest

from cockpit.controls.bindings import BindingsFile
from cockpit.link import protocol
from flight import Controls
from flight.readings import CATALOGUE
from panels import load_panel

DOCS = Path(__file__).parent.parent / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_example_files_load(write):
    assert len(load_panel(write(example("panels.md", "yaml"))).outputs_on("main")) == 2
    assert len(BindingsFile(write(example("controls.md", "yaml"))).joysticks) == 2


@pytest.mark.parametrize(
    ("name", "printed"), [("link.md", "Identity("), ("flight-model.md", "altitude_ft=100.")]
)
def test_the_example_programs_run(name, printed, capsys):
    exec(example(name, "python"), {})
    assert printed in capsys.readouterr().out


def test_every_reading_control_and_message_is_listed():
    for name, kind in CATALOGUE.items():
        assert f"| `{name}` | {kind.meaning} |" in page("panels.md")
    for name in Controls._fields:
        assert f"| `{name}` |" in page("controls.md")
    for number, kind in protocol.MESSAGES.items():
        assert f"| {number} | `{kind.__name__}` |" in page("link.md")
