"""A panel of any size, with every common kind of output on each board."""

NEEDLE = "reading: airspeed_mph\n    dial: {0: 0, 100: 30, 200: 100, 400: 170}"
KINDS = [
    (NEEDLE, "kind: x27, pins: [{0}, {1}, {2}, {3}]"),
    (NEEDLE, "kind: servo, pin: {0}"),
    ("reading: gear_contact", "kind: lamp, pin: {0}"),
    ("reading: temperature_pct\n    above: 90", "kind: lamp, pin: {0}"),
]


def large_panel(boards, instruments):
    lines = ["boards:", *(f"  b{n}: {{type: mega}}" for n in range(boards)), "instruments:"]
    for number in range(instruments):
        slot, board = divmod(number, boards)
        display, output = KINDS[slot % len(KINDS)]
        pins = range(14 + 7 * (slot // 4) + (0, 4, 5, 6)[slot % 4], 70)
        lines += [
            f"  gauge_{number}:\n    {display}",
            f"    output: {{{output.format(*pins)}, board: b{board}}}",
        ]
    return "\n".join(lines)
