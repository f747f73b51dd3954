"""A board that answers as the firmware does. One suite of tests holds the two together.

protocol_sim  the port, `sim://`, and its cable
faults        what can be made to go wrong, from a seed
board         boot, buffer, set-up and silence
device        what the other files, one for each kind of device, have in common
"""
