"""`cockpit doctor`, on a computer whose ports, /proc and /sys are made up."""

import errno
import os
import shutil
import subprocess
import sys

import pytest
import serial

from cockpit.controls.bindings import saved_path
from cockpit.link import protocol
from cockpit.link.simulated import board as simulated
from cockpit.workbench.adopt import adopt
from cockpit.workbench.doctor import linux
from tests.needs import need
from tests.usb import UNO
from tests.virtual_stick import STICK

pytestmark = pytest.mark.usefixtures("plug_in")


@pytest.fixture
def doctor(run, usb, monkeypatch, tmp_path):
    monkeypatch.setattr(linux, "PROCESSES", tmp_path / "proc")
    monkeypatch.setattr(linux, "USB_DEVICES", tmp_path / "usb")
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)

    def ask(*options):
        usb.opened.clear()
        status, said = run("doctor", *options)
        assert status == 0
        return said

    return ask


def make(folder, **files):
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(f"{text}\n")
    return folder


def test_it_lists_all_and_opens_only_what_is_adopted_or_named(doctor, usb, plug_in):
    plug_in(**STICK)
    usb.plug(usb.board(board_type="mega"), "COM3", "1-1", UNO, "777")
    usb.plug(usb.board(), "COM4", "1-2")
    usb.plug(usb.board(), "COM5", "1-3")
    adopt("left", "COM3")
    said = doctor("--port", "COM5")
    assert sorted(usb.opened) == ["COM3", "COM5"]
    for words in (
        "T.16000M (preset): roll, pitch",
        "  COM4 (USB Serial): a CH340",
        "  left on COM3: type mega, current firmware, named 'left'.",
        "  COM5: type uno or nano, current firmware, no name.",
        "  COM4 is not adopted, so it was left alone.",
    ):
        assert words in said


def test_with_nothing_at_all_it_says_what_to_try(doctor):
    said = doctor()
    for words in "None is plugged in", "another cable", "WCH's driver", "Install arduino-cli":
        assert words in said
    assert "Faults found: 1" in said


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (serial.SerialException(errno.EBUSY, "busy"), "Another program has the port open"),
        (serial.SerialException(errno.EACCES, "denied"), "usermod -aG dialout"),
        (serial.SerialException("Cannot configure port"), "driver 3.8.2023.2"),
    ],
)
def test_a_port_that_does_not_open(doctor, usb, error, words):
    usb.plug(error, "COM3", "1-1")
    assert words in doctor("--port", "COM3").partition("! COM3: it cannot be used.")[2]


def test_a_board_that_is_silent_old_misnamed_or_gone(doctor, usb, monkeypatch):
    usb.plug(usb.board(), "COM3", "1-1")
    adopt("gone", "COM3")
    usb.unplug("COM3")
    usb.plug(usb.board("right"), "COM4", "1-2")
    usb.plug(usb.board(), "COM5", "1-3").port += "&drop=1"
    said = doctor("--port", "left=COM4")
    assert "! gone: it is not where it was adopted" in said
    assert "cockpit adopt left --port COM4" in said
    assert "Nothing answers" in doctor("--port", "COM5")
    monkeypatch.setattr(simulated, "Identity", lambda _, *rest: protocol.Identity(1, *rest))
    assert "firmware is of another version" in doctor("--port", "COM4")


def test_a_port_that_the_user_may_not_open_names_its_group(doctor, usb, monkeypatch, write):
    need(sys.platform == "linux", "Linux")
    usb.plug(usb.board(), str(write("", "ttyUSB0")), "1-1")
    monkeypatch.setattr(os, "access", lambda *_: False)
    monkeypatch.setattr(linux.Path, "group", lambda _: "uucp")
    assert "You may not open it.\n    Run `sudo usermod -aG uucp $USER`" in doctor()


def test_a_program_that_has_the_port_is_named_and_not_disturbed(doctor, usb, monkeypatch, write):
    need(sys.platform == "linux", "Linux")
    monkeypatch.setattr(linux, "PROCESSES", linux.Path("/proc"))
    usb.plug(usb.board(), str(device := write("", "ttyUSB0")), "1-1")
    with device.open() as port, subprocess.Popen(["/bin/sleep", "60"], stdin=port) as monitor:
        said = doctor("--port", device)
        monitor.kill()
    assert f"Close what has it open: sleep (process {monitor.pid})" in said
    assert usb.opened == []


@pytest.mark.parametrize(
    ("program", "words"), [("brltty", "apt remove brltty"), ("sh", "No driver")]
)
def test_a_ch340_that_has_no_port(doctor, tmp_path, program, words):
    make(tmp_path / "proc" / "7", comm=program)
    make(tmp_path / "usb" / "1-1", idVendor="1a86", idProduct="7523")
    make(tmp_path / "usb" / "1-2", idVendor="046d", idProduct="c215")
    working = make(tmp_path / "usb" / "1-3", idVendor="2341", idProduct="0043")
    make(working / "1-3:1.0" / "tty")
    said = doctor()
    assert (said.count("has no port"), words in said) == (1, True)


def test_broken_settings_are_findings_and_the_rest_goes_on(doctor):
    saved_path().write_text("keybord:")
    saved_path().with_name("boards.yaml").write_text("[")
    said = doctor()
    for words in "Did you mean 'keyboard'?", "boards.yaml:2: this is not valid YAML", "Toolchain":
        assert words in said
