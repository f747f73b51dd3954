# Every kind of motor on a simulated board, and a few on the real firmware.
boards:
  simulated: {type: mega}
  firmware: {type: uno}
instruments:
  airspeed:
    reading: airspeed_kt
    dial: {0: 0, 200: 160, 450: 300}
    output: {board: simulated, kind: x27, pins: [22, 23, 24, 25]}
  altitude:
    reading: altitude_ft
    dial: {0: 0, 10000: 3600}
    output: {board: simulated, kind: step_dir, pins: [26, 27], sensor: 28}
  heading:
    reading: heading_deg
    dial: {0: 0, 360: 360}
    output: {board: simulated, kind: 28byj48, pins: [34, 35, 36, 37], sensor: 38}
  bank:
    reading: roll_deg
    dial: {-60: -60, 60: 60}
    output: {board: simulated, kind: servo, pin: 9}
  height:
    reading: altitude_ft
    digits: 5
    output: {board: simulated, kind: max7219, pins: [2, 3, 4]}
  stall:
    reading: stall_warning
    output: {board: simulated, kind: lamp, pin: 7}
  climb:
    reading: vertical_speed_fpm
    dial: {-6000: -240, 0: -90, 6000: 60}
    output: {board: firmware, kind: x27, pins: [4, 5, 6, 7]}
  power:
    reading: engine_power_pct
    dial: {0: 0, 100: 90}
    output: {board: firmware, kind: servo, pin: 9}
  gear:
    reading: gear_contact
    output: {board: firmware, kind: lamp, pin: 10}
  never:
    reading: parachute_open
    output: {board: firmware, kind: lamp, pin: 11}
inputs:
  trim: {board: simulated, control: pitch_trim, kind: encoder, pins: [11, 12]}
  eject: {board: firmware, control: eject, kind: button, pin: 2}  # nobody presses it
