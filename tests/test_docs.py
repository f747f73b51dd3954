"""The manual's examples work, and its tables are whole."""

import re
import shlex
import socket
from pathlib import Path

import pytest

from cockpit.cli.main import parse
from cockpit.controls.binding import Binding
from cockpit.controls.bindings import BindingsFile
from cockpit.link import protocol
from cockpit.link.devices import DEVICES
from cockpit.link.layout import capacity_problems
from cockpit.scenario.loading import Choices, load_scenario
from cockpit.sources.schemes import SOURCES, source_at
from cockpit.testing import Rig
from flight import Controls, Tuning
from flight.fields import descriptions_of
from panels import Instrument, Panel, load_panel
from panels.kinds import INPUTS, OUTPUTS
from panels.placed import Placed
from tests import readings_page
from tests.network.servers import free_port
from tests.running import wait_for

DOCS = Path(__file__).parent.parent / "docs"
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
A_PATTERN = re.compile(r"\[|\b(FILE|NAME|PANEL)\b|^cockpit (plot|--version)$")
NEEDS_MORE = re.compile(r"COM3|(mqtt|rfc2217|flightgear|xplane)://|--monitor")
# What is added to each, so that it is soon over. The others need a terminal or a board.
BRIEFLY = {
    **dict.fromkeys(("fly", "replay"), "--headless --fast --seconds 2"),
    **dict.fromkeys(("new", "check", "print", "plot", "doctor"), ""),
    "test": "--fast",
}


def page(name):
    return (DOCS / name).read_text()


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def commands_in(path):
    """Those that can be typed as they stand, in blocks or in a sentence."""
    lines = re.findall(r"(?:^ *|`)(cockpit(?: [^`\n]*)?)(?:`|$)", path.read_text(), re.MULTILINE)
    return [shlex.split(line, comments=True)[1:] for line in lines if not A_PATTERN.search(line)]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_command_on_a_page_is_understood_and_those_that_need_nothing_run(
    path, run, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    Path("docs").mkdir()
    if "cockpit new mine.yaml" not in path.read_text():
        run("new", "mine.yaml")
    for words in commands_in(path):
        name, _ = parse(words)
        if name in BRIEFLY and not NEEDS_MORE.search(" ".join(words)):
            status, said = run(*words, *BRIEFLY[name].split())
            assert status == 0, f"{words}: {said}"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_and_path_on_a_page_leads_somewhere(path):
    text = path.read_text()
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        linked = path.parent / (target or path.name)
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]
            assert anchor in anchors
    for name in re.findall(r"`((?:cockpit|flight|panels|firmware|tests)/[\w/.]*)`", text):
        assert (DOCS.parent / name).exists() or name == "cockpit/sources/text.py"  # yours to add


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*\]\(docs/(.*\.md)\) \|", page("../README.md"), re.MULTILINE)
    assert sorted(listed) == sorted(path.name for path in DOCS.glob("*.md"))


def test_the_example_source_takes_packets(monkeypatch, clock):
    exec(example("architecture.md", "python"), module := {})
    monkeypatch.setitem(globals(), "Text", module["Text"])
    monkeypatch.setitem(SOURCES, "text", f"{__name__}:Text")
    source = source_at(f"text://127.0.0.1:{(port := free_port(socket.SOCK_DGRAM))}", clock)
    with source.running(), socket.socket(type=socket.SOCK_DGRAM) as sender:
        sender.sendto(b"altitude_ft=1200\nfuel=3\n", ("127.0.0.1", port))
        wait_for(lambda: source.inbox.packets)
    source.controls(source.readings)
    assert source.readings.altitude_m == pytest.approx(365.76)


def test_the_example_files_load(write):
    assert len(load_panel(write(example("panels.md", "yaml"))).parts_on("main")) == 3
    assert len(load_panel(write(example("boards.md", "yaml"))).boards) == 2
    assert len(BindingsFile(write(example("bindings.md", "yaml"))).joysticks) == 3


@pytest.mark.parametrize(
    ("name", "printed"), [("link.md", "Identity("), ("flight-model.md", "altitude_ft=100.")]
)
def test_the_example_programs_run(name, printed, capsys):
    exec(example(name, "python"), {})
    assert printed in capsys.readouterr().out


def test_the_example_test_passes_in_a_users_own_folder(pytester):
    pytester.makepyfile(example("testing.md", "python"))
    pytester.runpytest_inprocess("--strict-markers").assert_outcomes(passed=1)


def test_the_example_routine_table_and_message_are_taken(run, write, clock):
    routine = write(example("recordings.md", "csv"), "routine.csv")
    said = run("replay", routine, "--to", 5, "--headless", "--fast", "--json")[1]
    assert '"airspeed_mph": 200.0' in said
    table = write(example("simulators.md", "yaml"))
    assert b"/engines/engine/n1" in source_at(f"flightgear://?table={table}", clock).protocol_xml()
    message = example("network.md", "json").encode()
    assert source_at("mqtt://", clock).decode(message)["airspeed_mph"] == 151.2


def test_every_call_of_the_rig_is_told():
    for name in {name for name in vars(Rig) if not name.startswith("_")} - {"show"}:
        assert f"`{name}" in page("testing.md")


def test_the_example_script_aircraft_and_world_load(write):
    script, aircraft, world = re.findall("```yaml\n(.*?)```", page("scripts.md"), re.DOTALL)
    files = {"aircraft": str(write(aircraft, "a.yaml")), "world": str(write(world, "w.yaml"))}
    settings, cues = load_scenario(Choices(script=write(script), **files))
    assert (settings.aircraft.name, settings.world.name, len(cues)) == ("Racer", "Mars", 6)


def test_the_page_of_readings_is_current():
    assert page("readings.md") == readings_page.text(), "run python -m tests.readings_page"


def test_every_panel_in_the_page_of_panels_loads_and_every_key_is_told(write):
    for text in re.findall("```yaml\n(.*?)```", page("panels.md"), re.DOTALL):
        assert list(load_panel(write(text)).on_screen())
    for key in (*Instrument.model_fields, *Panel.model_fields):
        assert re.search(f"`{key}[`:]|^{key}:", page("panels.md"), re.MULTILINE)


def test_every_control_and_arcade_number_is_listed():
    for name, (low, high) in descriptions_of(Tuning).items():
        assert f"| `{name}` | {getattr(Tuning, name):g} | {low:g} to {high:g} |" in page(
            "scripts.md"
        )
    for name in Controls._fields:
        assert f"| `{name}` |" in page("controls.md")


def test_every_kind_of_binding_and_every_option_is_told():
    for word in Binding.model_fields:
        assert f"| `{word}" in page("bindings.md")


def fields_in_words(kind):
    fields = descriptions_of(kind).items() if kind else ()
    return ", ".join(f"{name} ({'±' * bits.is_signed}{bits.width or 'n'})" for name, bits in fields)


def message_rows():
    messages = protocol.MESSAGES.items()
    return [f"| {n} | `{kind.__name__}` | {fields_in_words(kind)} |" for n, kind in messages]


def device_rows():
    return [
        f"| `{kind.__name__}` | {fields_in_words(one.command)} | {fields_in_words(one.state)} |"
        for kind, one in DEVICES.items()
    ]


def test_the_protocol_is_listed_as_it_is():
    for row in message_rows() + device_rows():
        assert row in page("link.md")


def test_every_kind_of_part_has_an_example_that_loads_and_all_its_keys_are_told(write):
    shown = set()
    for text in re.findall("```yaml\n(.*?)```", page("gauges.md"), re.DOTALL):
        panel = load_panel(write(f"boards: {{main: {{type: uno}}}}\n{text}"), capacity_problems)
        shown |= {fitted.part.kind for fitted in panel.parts_on("main")}
    assert shown == {*OUTPUTS, *INPUTS}
    for kind in (*OUTPUTS.values(), *INPUTS.values()):
        assert all(
            key in page("gauges.md") for key in kind.model_fields.keys() - Placed.model_fields
        )
