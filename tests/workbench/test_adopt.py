import pytest

from cockpit.cli.main import main
from cockpit.link.adoptions import Adoptions
from tests.firmware.cable import pseudo_terminal
from tests.link.bench import Simulated
from tests.usb import UNO

# As the first release stores it. Every later one has to read this.
VERSION_1 = """\
version: 1
boards:
  left: {chip: atmega328p, port: COM3, usb_id: '1a86:7523', socket: 1-1, not_at: [2-1]}
  right: {chip: atmega2560, port: COM4, usb_id: '2341:0043', serial_number: '0123456789'}
  far: {chip: atmega328p, port: 'socket://localhost:7777'}
"""


@pytest.fixture
def cockpit(capsys):
    def run(*words):
        status = main(["adopt", *words])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("name", ["main", "Höhe links", "on", "null", "a: #b"])
def test_a_board_is_named_listed_and_forgotten(usb, cockpit, name):
    usb.plug(usb.board("old"), "COM3", "1-1", UNO, "7573530303")
    usb.plug(usb.board(), "COM9", "1-2")
    status, said = cockpit(name, "--port", "COM3")
    assert (status, f"named '{name}', in place of 'old'" in said) == (0, True)
    assert cockpit()[1].splitlines() == [
        f"{name}: COM3, found by its USB serial number, 7573530303",
        "Not adopted: COM9 (USB Serial)",
    ]
    assert cockpit(name.upper(), "--forget")[0] == 0
    assert (Adoptions().boards, usb.opened) == ({}, ["COM3"])


def test_a_board_that_is_renamed_is_remembered_once(usb, cockpit):
    usb.plug(usb.board(), "COM3", "1-1")
    cockpit("left", "--port", "COM3")
    cockpit("--port", "right=COM3")
    assert list(Adoptions().boards) == ["right"]


def test_a_port_that_is_not_usb_is_remembered_by_its_whole_path(cockpit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pseudo_terminal(Simulated()) as path:
        (tmp_path / "link").symlink_to(path)
        assert cockpit("main", "--port", "link")[0] == 0
    assert Adoptions().boards["main"].find() == str(tmp_path / "link")


def test_the_first_version_of_the_file_is_read_and_survives_a_change(usb, cockpit):
    Adoptions().path.write_text(VERSION_1)
    before = Adoptions().boards
    usb.plug(usb.board(), "COM7", "9-9", UNO, "0123456789")
    usb.plug(usb.board(), "COM8", "9-8")
    assert [one.find() for one in before.values()] == [None, "COM7", "socket://localhost:7777"]
    cockpit("new", "--port", "COM8")
    assert before.items() < Adoptions().boards.items()


@pytest.mark.parametrize("text", ["boards: {left: [", "version: 2\nboards: {}\n"])
def test_a_file_that_fails_to_load_is_never_overwritten(usb, cockpit, text):
    path = Adoptions().path
    path.write_text(text)
    usb.plug(usb.board(), "COM3", "1-1")
    status, said = cockpit("main", "--port", "COM3")
    assert (status, f"{path}:" in said, path.read_text()) == (2, True, text)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["main"], "with --port. USB serial ports: COM3"),
        (["main", "--port", "COM5"], "no such port"),
        (["main", "--port", "COM3"], "cockpit flash"),
        (["--port", "COM3"], "give the board's name"),
        (["x" * 33, "--port", "COM3"], "1 to 32 letters"),
        (["main", "--forget"], "no board has been adopted"),
    ],
)
def test_mistakes(usb, cockpit, words, advice):
    usb.plug(usb.board(), "COM3", "1-1").port = "sim://uno?boot=999"
    status, said = cockpit(*words)
    assert (status, advice in said, Adoptions().boards) == (2, True, {})
