"""A hardware-in-the-loop cockpit. Importing it teaches pyserial the `sim://` URL."""

import os

import serial

__version__ = "0.1.0"

serial.protocol_handler_packages.append("cockpit.link.simulated")  # for protocol_sim.py
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # standard output is for results
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.5")  # some terminals never answer
