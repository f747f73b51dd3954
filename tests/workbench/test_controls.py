"""`cockpit controls` itself, on a pseudo-terminal. It runs in real time."""

import pytest

from cockpit.cli.main import main
from cockpit.controls.bindings import saved_path
from tests.console import PATIENCE_S, Console
from tests.virtual_stick import PEDALS, STICK


@pytest.fixture
def console(tmp_path):
    console = Console(tmp_path, "controls")
    yield console
    console.close()


def test_it_shows_devices_live_and_saves_what_it_is_taught(console):
    console.see("No joystick found")
    console.pull("stick", "plug", STICK)
    console.pull("stick", "move", 3, -1)
    console.see("●━━━━━━────── -1.00 throttle")
    console.see("throttle   ━━━━━━━━━━━━● +1.00")

    console.type("\r")
    console.see("Move the stick fully right")
    for prompt in (
        "fully back",
        "right rudder",
        "fully forward",
        "fully back",
        "toe brake",
        "flaps,",
    ):
        console.type("\r")
        console.see(prompt)
    console.pull("stick", "hold", 9)
    console.see("nose-up trim")
    console.type("\r")
    console.see("Saved flaps")
    console.see("9:flaps")
    console.type("q")
    assert console.process.wait(PATIENCE_S) == 0
    assert "flaps: {switch: 9}" in saved_path().read_text()


def test_off_a_terminal_it_takes_one_look(plug_in, capsys):
    plug_in(**STICK).hold(5)
    plug_in(**PEDALS)
    assert main(["controls"]) == 0
    out = capsys.readouterr().out
    for words in "T.16000M  044f:b10a, preset", "axis 3 +1.00 throttle", " [5] ", "T-Rudder":
        assert words in out


@pytest.mark.usefixtures("plug_in")
@pytest.mark.parametrize(
    ("word", "message"), [("throtle", "Did you mean 'throttle'?"), ("eject", "needs a terminal")]
)
def test_a_mistake_is_refused(word, message, capsys):
    assert main(["controls", word]) == 2
    assert message in capsys.readouterr().err
