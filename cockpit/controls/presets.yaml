# The bindings of devices that the user's file does not name. Numbers are SDL's, from 0.
# Pulling back reads positive, and a throttle reads +1 at idle.
# The layouts are from FlightGear's joystick files, SDL's controller database, MobiFlight's device
# definitions and public bug reports. None has been tried on the device itself.

# `guess.py` decides which of these an unknown device gets, and on which axes.
unknown_stick:
  controls: &twist_stick
    <<: &stick
      <<: &yoke
        roll: {axis: 0, curve: 0.5}
        pitch: {axis: 1, curve: 0.5}
        pitch_trim: {buttons: [hat up, hat down]}
      brakes: {button: 0}
      flaps: {button: 1, toggle: true}
      rocket: {button: 2}
      autopilot: {button: 3, toggle: true}
    rudder: {axis: 2, dead_zone: 0.1, curve: 0.5}
    throttle: {axis: 3, invert: true}

game_pad:
  controls:
    roll: {axis: left x, dead_zone: 0.15, curve: 0.7}
    pitch: {axis: left y, dead_zone: 0.15, curve: 0.7}
    rudder: {axes: [left trigger, right trigger], dead_zone: 0.1, curve: 0.5}
    throttle: {axis: right y, invert: true, relative: true, dead_zone: 0.25}
    pitch_trim: {buttons: [dpad up, dpad down]}
    brakes: {button: a}
    rocket: {button: b}
    flaps: {button: x, toggle: true}
    autopilot: {button: y, toggle: true}
    pause: {button: start, toggle: true}
    reset: {button: back}

devices:
  Logitech Extreme 3D Pro:
    usb: 046d:c215
    controls: *twist_stick
  Thrustmaster T.16000M:
    usb: 044f:b10a
    controls: *twist_stick
  Thrustmaster T.Flight HOTAS X:
    usb: 044f:b108
    controls:
      <<: *stick
      rudder:
        - {axis: 3, dead_zone: 0.1, curve: 0.5}  # the twist grip
        - {axis: 4, dead_zone: 0.1, curve: 0.5}  # the rocker
      throttle: {axis: 2, invert: true}
  Thrustmaster Warthog stick:
    usb: 044f:0402
    controls: *stick
  Saitek X52:  # which axis is its twist grip is not known
    usb: [06a3:0255, 06a3:075c]
    controls:
      <<: *stick
      throttle: {axis: 2, invert: true}
  Saitek X52 Pro:
    usb: 06a3:0762
    controls:
      <<: *stick
      rudder: {axis: 5, dead_zone: 0.1, curve: 0.5}
      throttle: {axis: 2, invert: true}
  Logitech X56 stick:
    usb: 0738:2221
    controls:
      <<: *stick
      rudder: {axis: 4, dead_zone: 0.1, curve: 0.5}

  Saitek Pro Flight yoke:
    usb: 06a3:0bac
    controls:
      <<: *yoke
      throttle: {axis: 2, invert: true}
      brakes: {button: 0}
      flaps: {buttons: [14, 15]}  # T1 and T2
      autopilot: {buttons: [17, 16]}  # T4 and T3
  CH Flight Sim yoke:
    usb: 068e:00ff
    controls:
      <<: *yoke
      throttle: {axis: 2, invert: true}
      brakes: {button: 0}
      flaps: {buttons: [6, 7]}
  Honeycomb Alpha:  # its buttons from 12 on are switches, which stay held
    usb: 294b:1900
    controls:
      <<: *yoke
      brakes: {button: 0}

  Thrustmaster TWCS throttle:
    usb: 044f:b687
    made_for: throttle
    controls:
      throttle: {axis: 2, invert: true}
      rudder: {axis: 5, dead_zone: 0.1, curve: 0.5}  # the rocker
  Thrustmaster Warthog throttle:
    usb: 044f:0404
    made_for: throttle
    controls:
      throttle: {axis: 3, invert: true}  # the left lever
      flaps: {buttons: [21, 22]}
  Logitech X56 throttle:
    usb: 0738:a221
    made_for: throttle
    controls:
      throttle: {axis: 0, invert: true}  # the left lever
  Saitek Pro Flight quadrant:
    usb: 06a3:0c2d
    made_for: throttle
    controls:
      throttle: {axis: 0, invert: true}
      flaps: {buttons: [0, 1]}
      pitch_trim: {buttons: [2, 3]}
      autopilot: {buttons: [5, 4]}
  Honeycomb Bravo:
    usb: 294b:1901
    made_for: throttle
    controls:
      throttle: {axis: 1, invert: true}  # the first lever
      flaps: {buttons: [15, 14]}
      pitch_trim: {buttons: [21, 22], per_click: 0.02}

  Thrustmaster TFRP pedals:
    usb: [044f:b679, 044f:b678]
    made_for: rudder
    controls:
      rudder: &pedals {axis: 2, dead_zone: 0.05, curve: 0.3}
      brakes:
        - {axis: 1, invert: true, dead_zone: 0.1}
        - {axis: 0, invert: true, dead_zone: 0.1}
  Saitek Pro Flight pedals:
    usb: 06a3:0763
    made_for: rudder
    controls: &saitek_pedals
      rudder: *pedals
      brakes:
        - {axis: 0, dead_zone: 0.1}
        - {axis: 1, dead_zone: 0.1}
  CH Pro pedals:
    usb: 068e:00f2
    made_for: rudder
    controls: *saitek_pedals
