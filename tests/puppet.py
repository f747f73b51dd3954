"""The command, with virtual joysticks that another process works through a named pipe.

    mkfifo strings; python -m tests.puppet strings controls

Each line is a JSON list: a label for the device, `plug` or a method of `VirtualStick`, and its
arguments. For example ["a", "plug", {"name": "Stick"}], and then ["a", "move", 0, 0.5].
"""

import json
import sys
import threading
from pathlib import Path

from cockpit.cli.main import main
from cockpit.controls.sdl import start_sdl
from tests.virtual_stick import VirtualStick


def obey(path):
    devices = {}
    while True:
        with path.open() as strings:
            for label, action, *arguments in map(json.loads, strings):
                if action == "plug":
                    devices[label] = VirtualStick(**arguments[0])
                else:
                    getattr(devices[label], action)(*arguments)


if __name__ == "__main__":
    start_sdl()
    threading.Thread(target=obey, args=[Path(sys.argv[1])], daemon=True).start()
    sys.exit(main(sys.argv[2:]))
