"""`cockpit flash`. The uploads are real, and so run in real time."""

import shutil
import sys

import pytest

import firmware
from cockpit.cli.main import main
from cockpit.link import ports, protocol
from cockpit.link.adoptions import Adoptions
from cockpit.link.protocol import Hello
from cockpit.workbench import flash, toolchains
from tests.firmware.cable import pseudo_terminal
from tests.firmware.chip import Chip
from tests.link.bench import ask
from tests.needs import need_programs

PANEL = "boards: {left: {type: %s}}\ninstruments: {gear: {reading: gear_contact}}"
FAST_WIRE_BAUD = 500_000  # to save time; the rates that the two ends have set must still agree

# It keeps a log, and says that it has the AVR boards.
ARDUINO_CLI = f"""#!{sys.executable}
import sys
print(*sys.argv[1:], file=open(__file__ + ".log", "a"))
print("arduino:avr 1.8.6")
"""


@pytest.fixture
def nothing_installed(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(toolchains, "IDE_RESOURCES", ["$LOCALAPPDATA/Arduino IDE/resources"])
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("board_type", "bootloader"), [("nano", "old nano"), ("mega", "mega")])
def test_a_blank_board_is_flashed_through_its_bootloader_and_adopted(
    toolchain, write, monkeypatch, board_type, bootloader
):
    need_programs("avrdude")
    monkeypatch.setattr(flash, "find_toolchain", toolchains.BuilderAndAvrdude)
    chip = Chip(toolchain, board_type, dict([toolchain.bootloader(bootloader)]), FAST_WIRE_BAUD)
    with pseudo_terminal(chip, on_open=chip.reset) as port:
        assert main(["flash", str(write(PANEL % board_type)), "--port", port]) == 0
    assert Adoptions().boards["left"].find() == port
    chip.reset()
    chip.sleep(1.5)
    assert protocol.name_in(ask(chip, Hello())) == "left"


@pytest.mark.usefixtures("nothing_installed")
@pytest.mark.parametrize("folder", [".", "Arduino IDE/resources/app/lib/backend/resources"])
def test_arduino_cli_is_found_on_the_path_or_in_the_ide(usb, tmp_path, folder):
    program = tmp_path / folder / "arduino-cli"
    program.parent.mkdir(parents=True, exist_ok=True)
    program.write_text(ARDUINO_CLI)
    program.chmod(0o755)
    usb.plug(usb.board(board_type="mega"), "COM3", "1-1")
    assert main(["flash", "sixpack", "--port", "COM3"]) == 0
    assert main(["flash", "sixpack"]) == 0  # by now it is adopted

    _, build, upload, *again = program.with_name("arduino-cli.log").read_text().splitlines()
    assert build.startswith("compile --fqbn arduino:avr:mega:cpu=atmega2560 --build-path")
    assert upload.startswith("upload --fqbn arduino:avr:mega:cpu=atmega2560 --port COM3")
    assert "--port COM3" in again[-1]


def test_a_leonardo_is_uploaded_to_on_the_port_of_its_bootloader(usb, monkeypatch, tmp_path):
    commands, board = (
        [],
        usb.plug(usb.board(board_type="leonardo"), "COM3", "1-1", (0x2341, 0x8036)),
    )
    usb.plug(usb.board(), "COM9", "1-2")
    board.close = lambda: usb.plug(board, "COM4", "1-1", (0x2341, 0x0036))
    monkeypatch.setattr(toolchains, "_run", lambda *command: commands.append(command))
    toolchains.BuilderAndAvrdude().upload(toolchains.TARGETS["leonardo"][0], tmp_path, "COM3")
    assert "-c avr109 -P COM4" in " ".join(commands[0])


@pytest.mark.usefixtures("nothing_installed")
def test_with_no_toolchain_the_sketch_is_exported_and_the_steps_are_told(tmp_path, capsys):
    sketch = tmp_path / "corncob-sketch" / "corncob" / "corncob.ino"
    for _ in range(2):
        assert main(["flash", "--port", "COM3"]) == 0
        said = capsys.readouterr().out
        assert f"Open {sketch}" in said
        assert "cockpit adopt main --port COM3" in said
    assert sketch.read_text() == firmware.SKETCH.read_text()

    sketch.write_text("the user's own changes")
    assert main(["flash"]) == 2
    assert sketch.read_text() == "the user's own changes"


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("fighter", "has no board"),
        ("starter", "with --port"),
        ("--port COM99", "no such port"),
        ("--port sim://", "cannot flash sim://"),
    ],
)
def test_mistakes(monkeypatch, capsys, words, advice):
    monkeypatch.setattr(flash, "find_toolchain", toolchains.BuilderAndAvrdude)
    monkeypatch.setattr(ports, "comports", list)
    assert main(["flash", *words.split()]) == 2
    assert advice in capsys.readouterr().err


def test_a_failed_upload_says_what_to_check_and_adopts_nothing(usb, monkeypatch, capsys):
    monkeypatch.setattr(
        flash, "find_toolchain", lambda: toolchains.ArduinoCli(shutil.which("false"))
    )
    monkeypatch.setattr(toolchains.ArduinoCli, "build", lambda *_: "")
    usb.plug(usb.board(), "COM3", "1-1")
    assert main(["flash", "--port", "COM3"]) == 2
    assert ("pins 0 and 1" in capsys.readouterr().err, Adoptions().boards) == (True, {})
