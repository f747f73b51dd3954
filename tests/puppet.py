"""The command, with virtual joysticks that another process works through a named pipe.

    mkfifo strings; python -m tests.puppet strings controls

Each line is a JSON list: a label for the device, `plug` or a method of `VirtualStick`, and its
arguments. For example ["a", "plug", {"name": "Stick"}], and then ["a", "move", 0, 0.5].
"""

import json
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

import pygame

from cockpit.cli.main import main
from tests.virtual_stick import VirtualStick


def listen(path, orders):
    while True:
        with path.open() as strings:
            for line in strings:
                orders.put(json.loads(line))


def obeying(orders, pump):
    """In the command's own thread, so that it never finds a device half made."""
    devices = {}

    def obey_and_pump():
        while not orders.empty():
            label, action, *arguments = orders.get()
            if action == "plug":
                devices[label] = VirtualStick(**arguments[0])
            else:
                getattr(devices[label], action)(*arguments)
        return pump()

    return obey_and_pump


if __name__ == "__main__":
    orders = SimpleQueue()
    threading.Thread(target=listen, args=[Path(sys.argv[1]), orders], daemon=True).start()
    pygame.event.get = obeying(orders, pygame.event.get)
    sys.exit(main(sys.argv[2:]))
