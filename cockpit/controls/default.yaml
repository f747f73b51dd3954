# The bindings that apply without --controls. Copy this file to start your own.
keyboard:
  roll: {keys: [left, right]}
  pitch: {keys: [up, down]}  # down pulls the stick back
  rudder: {keys: [a, d]}
  throttle: {keys: [s, w]}
  pitch_trim: {keys: [z, x]}
  flaps: {key: f, toggle: true}
  brakes: {key: b}
  rocket: {key: space}
  autopilot: {key: p, toggle: true}
  pause: {key: tab, toggle: true}
  time_advance: {key: t}
  reset: {key: r}

  eject: {key: backspace}
  parachute: {key: c}
  remote_control: {key: v, toggle: true}
  jump: {key: j}

  damage_engine: {key: 6}
  damage_wing: {key: 7}
  damage_control: {key: 8}
  damage_rudder: {key: 9}
  hit: {key: 0}
  repair: {key: m}

  relocate: {key: f2}
  next_start: {key: f3}
  next_aircraft: {key: f4}
  next_world: {key: f5}
  next_model: {key: f6}
  switch_mode: {key: f7}
  switch_invulnerable: {key: f8}

joysticks:
  # A twist stick with a throttle, such as the Logitech Extreme 3D Pro or Thrustmaster T.16000M.
  - axes: 4
    controls:
      roll: {axis: 0, curve: 0.5}
      pitch: {axis: 1, curve: 0.5}
      rudder: {axis: 2, dead_zone: 0.1, curve: 0.5}
      throttle: {axis: 3, invert: true}
      brakes: {button: 0}
      flaps: {button: 1, toggle: true}
      rocket: {button: 2}
      autopilot: {button: 3, toggle: true}

  # Any other stick, yoke or pad. They all agree on two axes only. Pedals have no buttons.
  - min_buttons: 2
    controls:
      roll: {axis: 0, curve: 0.5}
      pitch: {axis: 1, curve: 0.5}
      brakes: {button: 0}
      flaps: {button: 1, toggle: true}
