# The default panel. No instrument has an `output`, so all are on the screen only.
name: Fighter
instruments:
  airspeed:
    reading: airspeed_mph
    dial: {0: 0, 200: 140, 500: 280}  # value: needle degrees
  altitude:
    reading: altitude_ft
    dial: {0: 0, 3000: 110, 5000: 170, 10000: 220, 20000: 280}
  climb:
    reading: vertical_speed_fpm
    dial: {-6000: -255, -2000: -165, 0: -90, 2000: -15, 6000: 75}  # level is nine o'clock
  heading:
    reading: heading_deg
    dial: {0: 0, 360: 360}
  power:
    reading: engine_power_pct
    dial: {0: 0, 100: 260}
  temperature:
    reading: temperature_pct
    dial: {0: 0, 100: 260}
  rocket:
    reading: rocket_reserve_pct
    dial: {0: 0, 100: 260}
  gear: {reading: gear_contact}
  flaps: {reading: flaps_down, colour: blue}
  brakes: {reading: brakes_on, colour: amber}
  autopilot: {reading: autopilot_on, colour: white}
  low: {reading: low_altitude, colour: amber}
  stall: {reading: stall_warning, colour: red}
  damage: {reading: damaged, colour: red}
