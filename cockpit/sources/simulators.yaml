# Where FlightGear and X-Plane keep each reading. docs/simulators.md says how to add to it.
# A reading in another unit, such as airspeed_mph, is worked out from the one here.
readings:
  airspeed_kt:
    flightgear: /instrumentation/airspeed-indicator/indicated-speed-kt
    xplane: sim/cockpit2/gauges/indicators/airspeed_kts_pilot
  ground_speed_kt:
    flightgear: /velocities/groundspeed-kt
    xplane: {name: sim/flightmodel/position/groundspeed, times: 1.943844}  # m/s
  altitude_ft:
    flightgear: /instrumentation/altimeter/indicated-altitude-ft
    xplane: sim/cockpit2/gauges/indicators/altitude_ft_pilot
  vertical_speed_fpm:
    flightgear: /instrumentation/vertical-speed-indicator/indicated-speed-fpm
    xplane: sim/cockpit2/gauges/indicators/vvi_fpm_pilot
  heading_deg:
    flightgear: /instrumentation/heading-indicator/indicated-heading-deg
    xplane: sim/cockpit2/gauges/indicators/heading_vacuum_deg_mag_pilot
  track_deg:
    flightgear: /orientation/track-deg
    xplane: sim/flightmodel/position/hpath
  pitch_deg:
    flightgear: /instrumentation/attitude-indicator/indicated-pitch-deg
    xplane: sim/cockpit2/gauges/indicators/pitch_vacuum_deg_pilot
  roll_deg:
    flightgear: /instrumentation/attitude-indicator/indicated-roll-deg
    xplane: sim/cockpit2/gauges/indicators/roll_vacuum_deg_pilot
  turn_rate_dps:  # a standard turn of 3°/s is 1 in FlightGear, and 20° of deflection in X-Plane
    flightgear: {name: /instrumentation/turn-indicator/indicated-turn-rate, times: 3}
    xplane: {name: sim/cockpit2/gauges/indicators/turn_rate_roll_deg_pilot, times: 0.15}
  slip_deg:  # both count the ball to the left, and FlightGear in tenths of a radian
    flightgear: {name: /instrumentation/slip-skid-ball/indicated-slip-skid, times: -5.73}
    xplane: {name: sim/cockpit2/gauges/indicators/slip_deg, times: -1}
  angle_of_attack_deg:
    flightgear: /orientation/alpha-deg
    xplane: sim/flightmodel/position/alpha
  load_g:
    flightgear: /accelerations/pilot-g
    xplane: sim/flightmodel/forces/g_nrml

  engine_power_pct:  # of a light aircraft's 2,700 rpm
    flightgear: {name: /engines/engine/rpm, times: 0.037037}
    xplane: {name: "sim/cockpit2/engine/indicators/engine_speed_rpm[0]", times: 0.037037}
  temperature_pct:  # of the oil, from 0 to 125 °C
    flightgear: {name: /engines/engine/oil-temperature-degf, times: 0.444444, plus: -14.2222}
    xplane: {name: "sim/cockpit2/engine/indicators/oil_temperature_deg_C[0]", times: 0.8}
  pitch_trim_pct:
    flightgear: {name: /controls/flight/elevator-trim, times: -100}
    xplane: {name: sim/cockpit2/controls/elevator_trim, times: 100}
  flaps_down:
    flightgear: {name: /surface-positions/flap-pos-norm, above: 0.05}
    xplane: {name: sim/cockpit2/controls/flap_handle_deploy_ratio, above: 0.05}
  brakes_on:
    flightgear:
      name: &flightgear_brakes
        - /controls/gear/brake-left
        - /controls/gear/brake-right
        - /controls/gear/brake-parking
      above: 0.05
    xplane:
      name: &xplane_brakes
        - sim/cockpit2/controls/left_brake_ratio
        - sim/cockpit2/controls/right_brake_ratio
        - sim/cockpit2/controls/parking_brake_ratio
      above: 0.05
  autopilot_on:  # in FlightGear, each aircraft has its own
    xplane: sim/cockpit2/autopilot/servos_on

  gear_contact:
    flightgear: ["/gear/gear[0]/wow", "/gear/gear[1]/wow", "/gear/gear[2]/wow"]
    xplane: sim/flightmodel/failures/onground_any
  gear_left:
    flightgear: /gear/gear[1]/wow
    xplane: sim/flightmodel2/gear/on_ground[1]
  gear_right:
    flightgear: /gear/gear[2]/wow
    xplane: sim/flightmodel2/gear/on_ground[2]
  stall_warning:  # the second is the horn of FlightGear's Cessna
    flightgear: [/sim/alarms/stall-warning, /fdm/jsbsim/sounds/stall-horn-volume-actual]
    xplane: sim/cockpit2/annunciators/stall_warning
  crashed:
    flightgear: /sim/crashed
    xplane: sim/flightmodel2/misc/has_crashed
  paused:
    flightgear: /sim/freeze/master
    xplane: sim/time/paused

  control_roll:
    flightgear: /controls/flight/aileron
    xplane: sim/cockpit2/controls/yoke_roll_ratio
  control_pitch:
    flightgear: {name: /controls/flight/elevator, times: -1}
    xplane: sim/cockpit2/controls/yoke_pitch_ratio
  control_rudder:
    flightgear: /controls/flight/rudder
    xplane: sim/cockpit2/controls/yoke_heading_ratio
  control_throttle:
    flightgear: /controls/engines/engine/throttle
    xplane: sim/cockpit2/engine/actuators/throttle_ratio[0]
  control_pitch_trim:
    flightgear: {name: /controls/flight/elevator-trim, times: -1}
    xplane: sim/cockpit2/controls/elevator_trim
  control_flaps:
    flightgear: /controls/flight/flaps
    xplane: sim/cockpit2/controls/flap_ratio
  control_brakes:
    flightgear: *flightgear_brakes
    xplane: *xplane_brakes
