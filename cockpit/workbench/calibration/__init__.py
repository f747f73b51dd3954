"""`cockpit calibrate`

page    the marks in turn, and the keys
jigs    how each kind of needle is moved beyond its dial, and what the places found mean
saving  writing that into the panel's file
"""
