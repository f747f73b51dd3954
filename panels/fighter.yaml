# The default panel. No instrument has an `output`, so all are on the screen only.
name: Fighter
instruments:
  airspeed:
    reading: airspeed_mph
    dial: {0: 0, 100: 70, 200: 160, 500: 320}  # value: needle degrees
  altitude:
    reading: altitude_ft
    dial: {0: 0, 2000: 110, 5000: 200, 10000: 260, 20000: 320}
  climb:
    reading: vertical_speed_fpm
    dial: {-6000: 0, -2000: 80, 0: 150, 2000: 220, 6000: 300}
  heading:
    reading: heading_deg
    dial: {0: 0, 360: 360}
  power:
    reading: engine_power_pct
    dial: {0: 0, 100: 270}
  temperature:
    reading: temperature_pct
    dial: {0: 0, 100: 270}
  rocket:
    reading: rocket_reserve_pct
    dial: {0: 0, 100: 270}
  gear: {reading: gear_contact}
  flaps: {reading: flaps_down, colour: blue}
  brakes: {reading: brakes_on, colour: amber}
  autopilot: {reading: autopilot_on, colour: white}
  low: {reading: low_altitude, colour: amber}
  stall: {reading: stalled, colour: red}
