"""A real mosquitto and a real ser2net, on loopback."""

import getpass
import os
import shutil
import socket
import subprocess
from contextlib import suppress

from tests.needs import need
from tests.running import wait_for


def free_port(kind=socket.SOCK_STREAM):
    with socket.socket(socket.AF_INET, kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def program(name):
    """Debian keeps servers out of a user's PATH."""
    path = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    need(path, name)
    return path


class Server:
    def __init__(self, command, port):
        self._command, self.port = command, port

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(self._command, stdout=quiet, stderr=quiet)
        wait_for(self._is_listening)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _is_listening(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


def mosquitto(folder, *settings):
    port, path = free_port(), folder / "mosquitto.conf"
    lines = [f"user {getpass.getuser()}", f"listener {port} 127.0.0.1"]
    path.write_text("\n".join([*lines, *(settings or ["allow_anonymous true"]), ""]))
    return Server([program("mosquitto"), "-c", path], port)


def ser2net(folder, device, accepter):
    port, path = free_port(), folder / "ser2net.yaml"
    path.write_text(
        "connection: &panel\n"
        f"  accepter: {accepter},127.0.0.1,{port}\n"
        f"  connector: serialdev,{device},115200n81,local\n"
        "  options: {kickolduser: true, chardelay: false}\n"
    )
    return Server([program("ser2net"), "-n", "-u", "-c", path], port)
