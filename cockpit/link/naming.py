"""Reading and writing the name stored on a board, outside any flight. These calls wait."""

from collections.abc import Iterator
from contextlib import contextmanager

import serial

from cockpit.clock import Clock, WallClock
from cockpit.link import framing, ports, protocol
from cockpit.link.connection import BOOT_S, HELLO, RETRY_S
from cockpit.link.protocol import Identity, Rename
from cockpit.link.status import NOTHING_ANSWERS, OTHER_FIRMWARE
from panels.mistake import MistakeAbout


@contextmanager
def opened(url: str, baud: int = protocol.BAUD) -> Iterator[serial.SerialBase]:
    try:
        with ports.open_port(url, baud) as port:
            yield port
    except ports.PortError as error:
        raise MistakeAbout(url, error.condition.advice) from None
    except OSError:
        raise MistakeAbout(url, "It has gone. Check the cable, and try again.") from None


def identify(port: serial.SerialBase, new_name: str | None = None) -> Identity:
    """Who the board is, once it has stored any new name."""
    clock: Clock = getattr(port, "clock", WallClock())
    request = HELLO
    if new_name is not None:
        request = framing.fenced_frame(protocol.encode(Rename(protocol.name_field(new_name))))
    deframer = framing.Deframer()
    for _ in range(round(BOOT_S / RETRY_S)):
        port.write(request)
        clock.sleep(RETRY_S)
        for payload in filter(None, deframer.feed(ports.read_waiting(port))):
            if protocol.is_from_other_version(payload):
                raise MistakeAbout(port.name, OTHER_FIRMWARE.advice)
            match protocol.decode(payload):
                case [Identity() as identity] if new_name in (None, protocol.name_in(identity)):
                    return identity
    raise MistakeAbout(port.name, NOTHING_ANSWERS.advice)
