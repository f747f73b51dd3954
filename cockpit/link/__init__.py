"""The way from `Readings` to the boards, and from their switches back.

fleet       all of a panel's boards, and changing to another panel
feed        when a frame is due; a thread for whatever may wait on a real port
board       a port, opened again whenever it is lost
connection  greeting, set-up and frames, as bytes in and bytes out
roster      which of the panel's boards is at the end of which port
layout      one board's devices, which `channels` turn into numbers on the wire
protocol    the messages, with `devices`; `records` packs them and `framing` frames them
outlets     which ports may be opened: those named, and those of `adoptions`
"""
