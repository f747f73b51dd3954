"""What it takes to build each kind of part. Currents are the most to allow for."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple


class Rail(StrEnum):
    SUPPLY = "supply"  # 5 V of its own
    BOARD = "board"  # the board's 5 V pin
    GROUND = "ground"


class Kit(NamedTuple):
    title: str
    terminals: Sequence[str] = ()  # for each pin; several pins are named by the part itself
    ties: Mapping[Rail, str] = {}  # the terminal that goes to each rail
    in_series: str = ""  # with its pin
    extras: Sequence[str] = ()  # to buy, for each
    pins_ma: float = 0
    rail_ma: float = 0  # from the 5 V that it is tied to
    note: str = ""


SENSOR = Kit("Home sensor", ["signal"], {Rail.GROUND: "common"})
CHAINED_LED = Kit("LED", extras=["Resistor, 680 Ω"], rail_ma=5)
KITS = {
    "servo": Kit(
        "Hobby servo", ["signal"], {Rail.SUPPLY: "red", Rail.GROUND: "brown"}, rail_ma=1000
    ),
    "x27": Kit("X27.168 stepper", pins_ma=40),
    "step_dir": Kit(
        "X27.168 on a driver",
        ties={Rail.SUPPLY: "VDD", Rail.GROUND: "VSS"},
        extras=["Channel of a VID6606 or a like driver"],
        rail_ma=40,
        note="Join each step driver's RESET to the board's, and its unused inputs to ground.",
    ),
    "28byj48": Kit(
        "28BYJ-48 stepper",
        ties={Rail.SUPPLY: "+", Rail.GROUND: "−"},
        extras=["ULN2003 board"],
        rail_ma=200,
    ),
    "meter": Kit(
        "Moving-coil meter",
        ["+"],
        {Rail.GROUND: "−"},
        in_series="R",
        extras=["Resistor R, to suit the meter"],
        pins_ma=1,
        note="R protects a meter. It is 5 V over the full-scale current, less the coil's own "
        "resistance: about 100 kΩ for 50 µA, and 5 kΩ for 1 mA.",
    ),
    "lamp": Kit(
        "LED",
        ["long leg"],
        {Rail.GROUND: "short leg"},
        in_series="330 Ω",
        extras=["Resistor, 330 Ω"],
        pins_ma=10,
    ),
    "buzzer": Kit("Piezo disc", ["+"], {Rail.GROUND: "−"}, pins_ma=10),
    "74hc595": Kit(
        "74HC595",
        ["DS", "SHCP", "STCP"],
        {Rail.BOARD: "VCC, MR", Rail.GROUND: "GND, OE"},
        extras=["Capacitor, 0.1 µF"],
        note="74HC595s count from 0, at the board. Each one's Q7S feeds the next one's DS, and "
        "all share SHCP and STCP. Each output goes through 680 Ω to an LED's long leg, "
        "and its short leg to ground.",
    ),
    "max7219": Kit(
        "MAX7219 module",
        ties={Rail.SUPPLY: "VCC", Rail.GROUND: "GND"},
        extras=["Capacitor, 10 µF", "Capacitor, 0.1 µF"],
        rail_ma=330,
        note="MAX7219s count from 0, at the board. Each one's DOUT feeds the next one's DIN, and "
        "all share CLK and CS. The capacitors go across each one's supply.",
    ),
    "switch": Kit("Switch", ["contact"], {Rail.GROUND: "common"}),
    "button": Kit("Push button", ["contact"], {Rail.GROUND: "contact"}),
    "encoder": Kit("Rotary encoder", ties={Rail.GROUND: "middle"}),
    "potentiometer": Kit(
        "10 kΩ potentiometer",
        ["wiper"],
        {Rail.BOARD: "high end", Rail.GROUND: "low end"},
        rail_ma=1,
    ),
}
