"""The integer flight model of Corncob 3D (retail 3.42).

Start at `steps.py`, which gives the order of one step; each stage of it has a file of its own.
`editions.py` lists how `corncob` differs from `corncob-1992`.

Axes are right-handed. World: x north, y west, z up, in cm. Body: x forward, y left, z up.

    angle      65536 to a turn. Heading grows to the left, pitch nose down, roll right wing down.
    velocity   16 moves 1 cm in a normal pass.
    force      65536 changes a velocity by 1 in a normal pass.
    response   65536 turns the aircraft by one angle unit in a normal pass.
    dt         the length of a pass, in units of 6.87 ms. A normal pass has 5.

The order of roundings is part of the model. "Slip" marks a mistake of the original.
"""
