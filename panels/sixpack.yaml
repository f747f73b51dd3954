# yaml-language-server: $schema=panel.schema.json
# The six flight instruments on a Mega 2560, with its warning lamps and a few switches. The servos
# and the compass's motor need their own 5 V supply, with its ground joined to the board's.
name: Sixpack
boards:
  main: {type: mega, link_lamp: 8}
instruments:
  airspeed:
    reading: airspeed_kt
    dial: {0: 0, 200: 160, 450: 300}  # value: needle degrees
    arcs: {white: [80, 140], green: [115, 330], amber: [330, 390], red: [390, 450]}
    output: {kind: x27, pins: [22, 23, 24, 25]}
  bank:  # with the next, this makes the artificial horizon
    face: attitude
    reading: roll_deg
    dial: {-60: -60, 60: 60}
    output: {kind: servo, pin: 9}
  pitch:
    hidden: true  # on the screen, the attitude indicator shows it
    reading: pitch_deg
    dial: {-30: -135, 30: -45}
    output: {kind: servo, pin: 10}
  altitude:
    reading: altitude_ft
    dial: {0: 0, 30000: 10800}  # a turn for each 1,000 ft
    output: {kind: step_dir, pins: [26, 27], sensor: 28}
  turn:
    face: turn_and_slip
    reading: turn_rate_dps
    dial: {-30: -60, 30: 60}
    output: {kind: x27, pins: [30, 31, 32, 33]}
  heading:
    reading: heading_deg
    dial: {0: 0, 360: 360}
    output: {kind: 28byj48, pins: [34, 35, 36, 37], sensor: 38}
  climb:
    reading: vertical_speed_fpm
    dial: {-6000: -240, -2000: -165, 0: -90, 2000: -15, 6000: 60}  # level is nine o'clock
    output: {kind: x27, pins: [40, 41, 42, 43]}
  gear:
    reading: gear_contact
    output: {kind: lamp, pin: 4}
  flaps:
    reading: flaps_down
    colour: blue
    output: {kind: lamp, pin: 5}
  hot:
    reading: temperature_pct
    above: 90
    colour: amber
    output: {kind: lamp, pin: 6}
  stall:
    reading: stall_warning
    blink: true
    colour: red
    output: {kind: lamp, pin: 7}
inputs:
  autopilot: {control: autopilot, kind: button, pin: 2, toggle: true}
  brakes: {control: brakes, kind: button, pin: 3}
  trim: {control: pitch_trim, kind: encoder, pins: [11, 12]}
