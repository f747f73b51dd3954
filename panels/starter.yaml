# yaml-language-server: $schema=panel.schema.json
# Three servos and a lamp on an Uno. The servos need their own 5 V supply, with its ground joined
# to the board's.
name: Starter
boards:
  main: {type: uno}
instruments:
  power:
    reading: engine_power_pct
    dial: {0: 0, 100: 170}  # value: needle degrees
    output: {kind: servo, pin: 9}
  temperature:
    reading: temperature_pct
    dial: {0: 0, 100: 170}
    output: {kind: servo, pin: 10}
  airspeed:
    reading: airspeed_mph
    dial: {0: 0, 400: 170}
    output: {kind: servo, pin: 11}
  gear:
    reading: gear_contact
    output: {kind: lamp, pin: 12}
