# yaml-language-server: $schema=panel.schema.json
# Nothing here has an `output` or a pin, so all is on the screen only.
name: Fighter
instruments:
  airspeed:
    reading: airspeed_mph
    dial: {0: 0, 200: 150, 500: 310}  # value: needle degrees
    arcs: {white: [90, 160], green: [130, 380], amber: [380, 450], red: [450, 500]}
    at_mm: [-85, 0]  # right of the middle, and down
    size_mm: 84
  attitude: {face: attitude, at_mm: [0, 0], size_mm: 84}
  altitude:
    reading: altitude_ft
    dial: {0: 0, 100000: 36000}  # a turn for each 1,000 ft
    at_mm: [85, 0]
    size_mm: 84
  turn: {face: turn_and_slip, label: TURN & SLIP, at_mm: [-85, 84], size_mm: 84}
  heading:
    reading: heading_deg
    dial: {0: 0, 360: 360}
    at_mm: [0, 84]
    size_mm: 84
  climb:
    reading: vertical_speed_fpm
    dial: {-6000: -255, -2000: -175, 0: -90, 2000: -5, 6000: 75}  # level is nine o'clock
    at_mm: [85, 84]
    size_mm: 84

  power:
    reading: engine_power_pct
    dial: {0: 0, 100: 270}
    arcs: {green: [30, 90], amber: [90, 100]}
    at_mm: [176, 10]
    size_mm: 76
  temperature:
    reading: temperature_pct
    label: TEMP
    dial: {0: 0, 100: 270}
    arcs: {blue: [0, 20], green: [20, 90], amber: [90, 100]}
    at_mm: [176, 88]
    size_mm: 76
  rocket:
    reading: rocket_reserve_pct
    dial: {0: 0, 100: 270}
    arcs: {amber: [0, 95], green: [95, 100]}
    at_mm: [254, 88]
    size_mm: 76
  controls: {face: controls, at_mm: [-176, 88], size_mm: 76}

  height: {reading: altitude_ft, label: FEET, digits: 5, colour: amber, at_mm: [254, 30]}
  speed: {reading: airspeed_mph, label: MPH, digits: 4, colour: amber, at_mm: [320, 60]}

  stall: {reading: stall_warning, colour: red, at_mm: [-156, -6]}
  low: {reading: low_altitude, colour: amber, at_mm: [-196, -6]}
  left_wheel: {reading: gear_left, label: L WHEEL, at_mm: [-196, 26]}
  right_wheel: {reading: gear_right, label: R WHEEL, at_mm: [-156, 26]}
  flaps: {reading: flaps_down, colour: blue, at_mm: [-242, 58]}
  brakes: {reading: brakes_on, colour: amber, at_mm: [-284, 58]}
  autopilot: {reading: autopilot_on, colour: white, at_mm: [-326, 58]}
  damage: {reading: damaged, colour: red, at_mm: [-242, 24]}
inputs:
  flaps: {control: flaps, at_mm: [-242, 100]}
  brakes: {control: brakes, at_mm: [-284, 100]}
  autopilot: {control: autopilot, at_mm: [-326, 100]}
  rocket: {control: rocket, label: FIRE, at_mm: [320, 100]}
