# The shipped keys and mouse. A user's file changes only those that it names.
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

mouse:
  roll: {axis: x, dead_zone: 0.06, curve: 0.7}
  pitch: {axis: y, dead_zone: 0.06, curve: 0.7}  # towards you pulls the stick back
  throttle: {encoder: wheel, per_click: 0.05}
  brakes: {button: left}
  flaps: {button: middle, toggle: true}
