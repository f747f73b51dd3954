"""It flies badly, and pulls at every cable."""

import math
from collections import Counter

from cockpit.screen.scene import Choice, Wishes
from flight import MODELS, STARTS, STEP_S
from tests.virtual_stick import STICK, THROTTLE, VirtualStick

LONGEST_OUTAGE_S = 4
ROLL_AXIS, PITCH_AXIS, THROTTLE_AXIS = 0, 1, 2
NOISE_CHANCES = (0, 0, 0, 0.01, 0.01, 0.3)  # that a write loses a byte, and that it has a bit wrong


class Gremlin:
    """A display, since it acts once in each step. It also checks what the sticks come to."""

    def __init__(self, dice, mean_gap_s, ports, flight, clock):
        self._dice, self._chance = dice, STEP_S / mean_gap_s
        self._ports, self._flight, self._clock = list(ports), flight, clock
        self._sticks = {"stick": VirtualStick(**STICK), "throttle": VirtualStick(**THROTTLE)}
        self._back_at_s = {}  # of those that are unplugged
        self._jitter, self._frozen_until_s = 0.0, 0.0
        self._held_throttle = None
        self.is_calm = True
        self.deeds = Counter()

    def calm_down(self):
        """Whatever is unplugged or stalled comes back in its own time."""
        self.is_calm, self._jitter = True, 0.0
        for port in self._ports:
            port.faults.corrupt = port.faults.drop = 0

    def show(self, step):
        now_s = self._clock.now_s()
        self._check(step.controls)
        for name in [name for name, at_s in self._back_at_s.items() if at_s < now_s]:
            del self._back_at_s[name]
            self._sticks[name] = VirtualStick(**{"stick": STICK, "throttle": THROTTLE}[name])
        if now_s > self._frozen_until_s:
            self._fly(now_s)
        if not self.is_calm and self._dice.random() < self._chance:
            deed = self._dice.choice(DEEDS)
            deed(self, self._dice.uniform(0.05, LONGEST_OUTAGE_S))
            self.deeds[deed.__name__] += 1

    def _check(self, controls):
        if "stick" in self._back_at_s:
            assert (controls.roll, controls.pitch) == (0, 0), "an unplugged stick is centred"
        is_holding = "throttle" in self._back_at_s
        if is_holding and self._held_throttle is not None:
            assert controls.throttle == self._held_throttle, "an unplugged lever holds"
        self._held_throttle = controls.throttle if is_holding else None

    def _fly(self, now_s):
        for name, axis, level in (
            ("stick", ROLL_AXIS, 0.6 * math.sin(now_s / 2.3)),
            ("stick", PITCH_AXIS, 0.1 + 0.4 * math.sin(now_s / 3.1)),
            ("throttle", THROTTLE_AXIS, math.sin(now_s / 7) - 0.5),
        ):
            if name not in self._back_at_s:
                self._sticks[name].move(axis, level + self._jitter * self._dice.uniform(-1, 1))
        if self._jitter and "stick" not in self._back_at_s:  # its contacts chatter too
            self._sticks["stick"].hold(self._dice.randrange(3), self._dice.random() < 0.3)

    def board_unplugged(self, seconds):
        self._dice.choice(self._ports).unplug(seconds)

    def board_reset(self, seconds):
        self._dice.choice(self._ports).reset()

    def board_stalled(self, seconds):
        self._dice.choice(self._ports).stall(seconds)

    def board_noise_changed(self, seconds):
        faults = self._dice.choice(self._ports).faults
        faults.corrupt = faults.drop = self._dice.choice(NOISE_CHANCES)

    def stick_unplugged(self, seconds):
        if (name := self._dice.choice([*self._sticks])) not in self._back_at_s:
            self._sticks[name].unplug()
            self._back_at_s[name] = self._clock.now_s() + seconds

    def stick_stalled(self, seconds):
        self._frozen_until_s = self._clock.now_s() + seconds

    def stick_noise_changed(self, seconds):
        self._jitter = self._dice.choice((0, 0.02, 0.3))

    def computer_stalled(self, seconds):
        self._clock.sleep(math.ceil(seconds) / 4)

    def flight_begun(self, seconds):
        if "throttle" not in self._back_at_s:  # which a new flight would set
            model, start = self._dice.choice([*MODELS]), self._dice.choice(("air", "runway"))
            choices = Choice("model", model), Choice("start", STARTS[start])
            self._flight.hear(Wishes(None, choices))


DEEDS = (
    Gremlin.board_unplugged,
    Gremlin.board_reset,
    Gremlin.board_stalled,
    Gremlin.board_noise_changed,
    Gremlin.stick_unplugged,
    Gremlin.stick_stalled,
    Gremlin.stick_noise_changed,
    Gremlin.computer_stalled,
    Gremlin.flight_begun,
)
