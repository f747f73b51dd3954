"""The way from `Readings` to the boards.

feed        when a frame is due; a thread for each real port
board       a port, opened again whenever it is lost
connection  greeting, set-up and frames, as bytes in and bytes out
channels    one instrument's reading as numbers on the wire
protocol    the messages; `records` packs them and `framing` frames them
"""
