"""`cockpit` as a user calls it, headless and on the simulated clock."""

import csv
import gzip
import json
import os
import subprocess
import sys
import threading
from importlib.metadata import version

import pygame
import pytest

from cockpit.cli.main import main
from cockpit.link import fleet
from cockpit.recordings import recorder
from flight import MODELS
from flight.corncob.models import Corncob1992
from tests.link.bench import GEAR_PIN, POWER_PIN

pytestmark = pytest.mark.usefixtures("plug_in")


@pytest.fixture
def cockpit(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(options):
        status = main([*options.split(), "--headless", "--fast"])
        return status, *capsys.readouterr()

    return run


def test_json_gives_the_readings_the_loop_and_what_the_board_shows(cockpit):
    status, out, _ = cockpit("fly --demo --panel starter --port sim:// --seconds 30 --json")
    summary = json.loads(out)
    readings, board = summary["readings"], summary["boards"]["main"]

    assert (status, summary["seconds"]) == (0, 30)
    assert summary["loop"] == {"rate_hz": 291.3, "late_p99_ms": 0}
    assert (board["state"], board["bad_frames"], board["is_simulated"]) == ("connected", 0, True)
    assert board["frames"] > 3000
    assert readings["altitude_ft"] > 100
    assert board["instruments"] == pytest.approx(
        {
            "power": 1.7 * readings["engine_power_pct"],
            "temperature": 1.7 * readings["temperature_pct"],
            "airspeed": 0.425 * readings["airspeed_mph"],
            "gear": 0,
        },
        abs=0.3,
    )


def test_the_sixpack_homes_and_follows_the_flight(cockpit):
    summary = json.loads(cockpit("--demo --panel sixpack --seconds 60 --json")[1])
    readings, shown = summary["readings"], summary["boards"]["main"]["instruments"]
    assert [shown[name] for name in ("altitude", "heading", "airspeed")] == pytest.approx(
        [0.36 * readings["altitude_ft"], readings["heading_deg"], 0.8 * readings["airspeed_kt"]],
        abs=0.5,
    )


def test_a_switch_on_a_board_reaches_the_aircraft(cockpit, write):
    switch = "{control: flaps, kind: switch, pin: 2, invert: true}"  # open, and so on
    write(f"boards: {{main: {{type: uno}}}}\ninputs: {{flaps: {switch}}}")
    summary = json.loads(cockpit("--panel file.yaml --port sim:// --seconds 2 --json")[1])
    assert summary["readings"]["flaps_down"] == 1


def test_a_headless_demo_ends_when_it_has_landed(cockpit):
    summary = json.loads(cockpit("--demo --start approach --json")[1])
    assert 30 < summary["seconds"] < 60
    assert summary["flight"]["model"] == "corncob"
    assert (summary["readings"]["airspeed_mph"], summary["readings"]["on_runway"]) == (0, 1)


@pytest.mark.parametrize(("name", "open_file"), [("f.csv", open), ("f.csv.gz", gzip.open)])
def test_a_recording_holds_time_readings_and_controls(cockpit, name, open_file):
    summary = json.loads(cockpit(f"--demo --seconds 10 --record {name} --json")[1])
    with open_file(name, "rt") as file:
        rows = list(csv.DictReader(file))
    last = {column: float(cell) for column, cell in rows[-1].items()}
    assert next(iter(last)) == "time_s"
    assert len(rows) == 583
    assert (last["time_s"], last["control_throttle"]) == pytest.approx((10, 1), abs=0.02)
    assert last["airspeed_mph"] == pytest.approx(summary["readings"]["airspeed_mph"], abs=0.5)


def test_a_recording_never_replaces_a_file(cockpit, write):
    precious = write("precious", "flight.csv")
    assert cockpit("--seconds 1 --record flight.csv")[0] == 2
    assert precious.read_text() == "precious"


def test_a_screenshot_needs_no_window(cockpit, tmp_path):
    assert cockpit("--seconds 1 --screenshot shot.png")[0] == 0
    red, _, blue, _ = pygame.image.load("shot.png").get_at((900, 60))
    assert blue > red + 50
    assert [path.name for path in tmp_path.iterdir()] == ["shot.png"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--panel cessna", "one of: fighter, sixpack, starter"),
        ("--panel gone.yaml", "no panel 'gone.yaml'"),
        ("--panel .", "cannot read ."),
        ("--panel file.yaml", "file.yaml:1: nonsense: there is no key"),
        ("--controls gone.yaml", "cannot read gone.yaml"),
        ("--controls file.yaml", "Use one of: keyboard, mouse, panel, joysticks"),
        ("--port sim://", "such as --panel starter"),
        ("--panel starter --port COM99", "no such port"),
        ("--panel starter --port file.yaml", "For a simulated board, use sim://"),
        ("--panel starter --port bogus://x", "does not understand that URL"),
        ("--panel starter --port sim://?drop=2", "in `drop`, must be at most 1"),
        ("--panel starter --port sim://?stal=2", "Did you mean 'stall'"),
        ("--panel starter --port sim://due", "Use one of: uno"),
        ("--panel starter --port=", "For a simulated board, use sim://"),
        ("--panel starter --port loop://?x=1", "does not understand that URL"),
        ("--panel starter --port socket://", "does not understand that URL"),
        ("--record a.png --screenshot ./a.png", "the same file"),
        ("--screenshot folder.png", "that is a folder"),
        ("--screenshot shot.txt", ".png"),
        ("--size 1920", "the likes of 1920x1080"),
        ("--size 99999x9", "from 200 to 7680"),
        ("--monitor 0", "1 for the first"),
        ("--screenshot nowhere/shot.png", "not a folder"),
        ("--record nowhere/flight.csv", "Choose another place"),
        ("--seconds -1", "a number above 0"),
        ("--seconds nan", "a number above 0"),
        ("--model cessna", "corncob-1992"),
        ("--damage hit --invulnerable", "such as --damage engine"),
        ("--mode expert", "advanced"),
        ("--start moon", "sky-strip"),
        ("--world mars", "one of: earth, quari, thin, ice"),
        ("--aircraft file.yaml", "file.yaml:1: nonsense: there is no key"),
        ("--script gone.yaml", "cannot read gone.yaml"),
        ("--script file.yaml --demo", "--demo does not go with --script. Leave one out."),
        ("--modl arcade", "there is no option '--modl'. Did you mean '--model'?"),
        ("--model=arcad", "--model: there is no model 'arcad'. Did you mean 'arcade'? See"),
        ("--panel sixpak", "Did you mean 'sixpack'?"),
        ("--xyzzy", "there is no option '--xyzzy'. See `cockpit --help`."),
        ("sixpack", "'sixpack' is one word too many."),
        ("--panel", "--panel needs a value."),
        ("--demo=yes", "--demo takes no value."),
    ],
)
def test_a_mistake_gets_one_message_and_status_2(cockpit, write, options, words):
    write("nonsense: 1").with_name("folder.png").mkdir()
    status, out, err = cockpit(f"--json --seconds 1 {options}")
    assert (status, out) == (2, "")
    assert err.startswith("cockpit: ")
    assert err.count("\n") == 1
    assert words in err


@pytest.mark.parametrize("model", MODELS)
def test_a_script_flies_every_model_and_ends_after_its_last_event(cockpit, write, model):
    write("""
        start: {place: air, heading_deg: 90, altitude_ft: 2000}
        events:
          - {at: 0, throttle: 1.0, autopilot: true}
          - {at: 5, damage: engine}
    """)
    summary = json.loads(cockpit(f"--script file.yaml --model {model} --json")[1])
    readings = summary["readings"]
    assert summary["seconds"] == pytest.approx(5, abs=0.1)
    assert (readings["heading_deg"], readings["altitude_ft"]) == pytest.approx((90, 2000), rel=0.03)
    assert (readings["autopilot_on"], readings["engine_damage_pct"]) == (1, 5)


def test_options_choose_the_flight_and_override_a_script(cockpit, write):
    write("{model: arcade, world: ice, aircraft: spare, mode: beginner, start: grass}")
    options = "--world QUARI --mode advanced --start sky-strip --invulnerable --damage wing"
    summary = json.loads(cockpit(f"--script file.yaml {options} --json")[1])
    assert summary["flight"] == {
        "model": "arcade",
        "mode": "advanced",
        "aircraft": "spare",
        "world": "quari",
        "start": "sky-strip",
        "invulnerable": True,
    }
    assert (round(summary["readings"]["altitude_m"]), summary["readings"]["damaged"]) == (610, 1)


def test_two_panels_are_a_mistake(run):
    status, said = run("check", "starter", "--panel", "sixpack")
    assert (status, "two panels" in said) == (2, True)


def test_the_version_is_that_of_the_package(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"corncob-cockpit {version('corncob-cockpit')}\n"


def test_output_that_nobody_reads_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "cockpit", "check"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_an_unknown_command_is_a_mistake(cockpit):
    status, _, err = cockpit("land")
    assert (status, "Use one of: fly, replay, plot, controls, new, check" in err) == (2, True)
    assert cockpit("calibrat")[2].endswith("Did you mean 'calibrate'?\n")


def test_a_fast_flight_without_an_end_is_a_mistake(cockpit):
    status, _, err = cockpit("")
    assert (status, "--seconds" in err) == (2, True)


def test_an_error_in_flight_leaves_the_gauges_at_rest_and_no_thread(cockpit, monkeypatch):
    class Failing(Corncob1992):
        def step(self, controls):
            if self.readings.airspeed_mph > 50:
                assert ports[0].board.pulse_us(POWER_PIN) > 1500
                raise ZeroDivisionError
            return super().step(controls)

    def open_feed(*arguments, real=fleet.open_feed):
        feed = real(*arguments)
        ports.append(feed.board._port)
        return feed

    ports, threads = [], threading.enumerate()
    monkeypatch.setattr(fleet, "open_feed", open_feed)
    monkeypatch.setitem(MODELS, "corncob-1992", Failing)
    with pytest.raises(ZeroDivisionError):
        cockpit("--demo --panel starter --model corncob-1992 --record flight.csv")
    assert (ports[0].board.pulse_us(POWER_PIN), ports[0].board.is_lit(GEAR_PIN)) == (1000, False)
    assert not ports[0].is_open
    assert threading.enumerate() == threads


def test_an_error_in_a_thread_ends_the_flight(cockpit, monkeypatch):
    monkeypatch.setattr(recorder, "_cell", lambda value: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        cockpit("--seconds 3600 --record flight.csv")


def test_the_knobs_of_a_board_that_is_not_there_do_not_fly(write, capsys):
    panel = (
        "boards: {main: {type: uno}}\ninputs: {it: {control: roll, kind: potentiometer, pin: A0}}"
    )
    options = [
        "--panel",
        str(write(panel)),
        *["--start", "air", "--headless", "--fast", "--json", "--seconds", "3"],
    ]

    def roll_deg(*more):
        assert main([*options, *more]) == 0
        return abs(json.loads(capsys.readouterr().out)["readings"]["roll_deg"])

    assert roll_deg() < 1 < roll_deg("--port", "sim://")
