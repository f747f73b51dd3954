"""The questions of the set-up, one control after another."""

from collections.abc import Callable, Generator, Sequence

from cockpit.controls.seating import Seating
from cockpit.controls.setup import fitting
from cockpit.controls.setup.fitting import Learnt
from cockpit.controls.setup.trace import steps
from cockpit.controls.setup.watch import LEAST_SWING, Flip, Part, Swing, Tap, Watch
from flight.controls import TRAVEL, Travel

MAIN_CONTROLS = ("roll", "pitch", "rudder", "throttle", "brakes", "flaps", "pitch_trim")
CALM_STEPS = steps(0.8)
LEAST_PRESS = 0.5  # of an axis; pressing a button jogs the stick by less

# For more, and then for less.
TWO_WAY_PROMPTS = {
    "roll": ("Move the stick fully right, and let go.", "Now fully left, and let go."),
    "pitch": ("Pull the stick fully back, and let go.", "Now push it fully forward, and let go."),
    "rudder": (
        "Give full right rudder, by pedal, twist grip or trigger, and let go.",
        "Now full left rudder, and let go.",
    ),
    "throttle": (
        "Push the throttle fully forward, and press Enter.",
        "Now pull it fully back, and press Enter.",
    ),
    "pitch_trim": (
        "Tap the button for nose-up trim. Or wind a trim wheel fully nose up, and press Enter.",
        "Now wind it fully nose down, and press Enter.",
    ),
}

# On each step it gives its prompt, and is told whether Enter has been pressed.
type Lesson[T] = Generator[str, bool, T]


class Guide:
    def __init__(self, seating: Seating, controls: Sequence[str]) -> None:
        self.controls = controls
        self.learnt: dict[str, list[Learnt]] = {}  # empty for a control that was skipped
        self._seating = seating
        self.noisy: list[Part] = []
        self._begin(self._calm_down())

    @property
    def control(self) -> str | None:
        """The one in question, or None at the end."""
        return next((control for control in self.controls if control not in self.learnt), None)

    def step(self, has_pressed_enter: bool) -> None:
        try:
            self.prompt = self._lesson.send(has_pressed_enter)
        except StopIteration as end:
            if end.value is not None and self.control:
                self.learnt[self.control] = end.value
            if self.control:
                self._begin(self._learn(self.control))

    def go_back(self) -> None:
        """To the start of this control or, from there, of the one before."""
        if self.control and self.prompt != self._first_prompt:
            self._begin(self._learn(self.control))
        elif self.learnt:
            self._begin(self._learn(self.learnt.popitem()[0]))
        else:
            self._begin(self._calm_down())

    def _begin(self, lesson: Lesson[list[Learnt] | None]) -> None:
        self._lesson = lesson
        self.prompt = self._first_prompt = next(lesson)

    def _calm_down(self) -> Lesson[None]:
        while self._seating.question and not (yield self._seating.question):
            pass
        watch = self._watch()
        for _ in range(CALM_STEPS):
            yield "Hands off for a moment."
            watch.look()
        self.noisy = watch.restless()

    def _learn(self, control: str) -> Lesson[list[Learnt]]:
        match TRAVEL[control]:
            case Travel.CENTRED:
                for_more, for_less = TWO_WAY_PROMPTS[control]
                found = yield from self._centred(for_more, for_less)
                if found and found.is_lopsided:  # a slip, unless it happens twice
                    again = f"It went much further one way, so once more. {for_more}"
                    found = yield from self._centred(again, for_less)
            case Travel.LEVER:
                found = yield from self._throttle(*TWO_WAY_PROMPTS[control])
            case Travel.WHEEL:
                found = yield from self._trim(*TWO_WAY_PROMPTS[control])
            case Travel.PEDAL:
                return (yield from self._brakes())
            case _:
                name = control.replace("_", " ")
                prompt = f"Tap the button for {name}, or flip its switch on."
                gesture = yield from _until(prompt, self._watch(), _press)
                found = fitting.one_way(control, gesture) if gesture else None
        return [found] if found else []

    def _centred(self, for_more: str, for_less: str) -> Lesson[Learnt | None]:
        more = yield from _until(for_more, self._watch(), _swing_or_tap)
        return (yield from self._other_way(for_less, more)) if more else None

    def _other_way(self, prompt: str, more: Swing | Tap) -> Lesson[Learnt | None]:
        asked = prompt
        while less := (yield from _until(asked, self._watch(), _swing_or_tap)):
            if found := fitting.two_way(less, more):
                return found
            asked = f"That is not the opposite of the first, which was {more.part}. {prompt}"
        return None

    def _throttle(self, for_more: str, for_less: str) -> Lesson[Learnt | None]:
        watch = self._watch()
        yield from _until(for_more, watch, lambda watch: None)
        return (yield from _other_end(for_less, watch))

    def _trim(self, for_more: str, for_less: str) -> Lesson[Learnt | None]:
        watch = self._watch()
        if more := (yield from _until(for_more, watch, Watch.tap)):
            return (yield from self._other_way("Now the one for nose down.", more))
        return (yield from _other_end(for_less, watch)) if watch.has_an_axis_moved else None

    def _brakes(self) -> Lesson[list[Learnt]]:
        prompt = "Press a toe brake fully, or the button for the brakes, and let go."
        first = yield from _until(prompt, self._watch(), _press)
        second = None
        if isinstance(first, Swing):
            prompt = "Now the other toe brake, if there is one."
            second = yield from _until(prompt, self._watch(first.part), _press)
        return [fitting.one_way("brakes", gesture) for gesture in (first, second) if gesture]

    def _watch(self, *also_ignored: Part) -> Watch:
        taken = {part for several in self.learnt.values() for one in several for part in one.parts}
        return Watch(self._seating, {*self.noisy, *taken, *also_ignored})


def _until[T](prompt: str, watch: Watch, find: Callable[[Watch], T | None]) -> Lesson[T | None]:
    """None if the pilot presses Enter first."""
    while not (yield prompt):
        watch.look()
        if found := find(watch):
            return found
    return None


def _other_end(prompt: str, watch: Watch) -> Lesson[Learnt | None]:
    """The lever is at one end. It is the axis that differs most when it is at the other."""
    before = {part: trace.level for part, trace in watch.traces.items()}
    yield from _until(prompt, watch, lambda watch: None)
    strokes = [
        (part, trace.level, trace.first if (most := before.get(part)) is None else most)
        for part, trace in watch.traces.items()
        if trace.level is not None and not trace.is_noise
    ]
    longest = max(strokes, key=lambda stroke: abs(stroke[1] - stroke[2]), default=None)
    return (
        fitting.lever(*longest) if longest and abs(longest[1] - longest[2]) > LEAST_SWING else None
    )


def _swing_or_tap(watch: Watch) -> Swing | Tap | None:
    """An axis comes first, since some work a button too at the end of their travel."""
    return watch.swing(wants_centred=True) or (None if watch.is_an_axis_moving else watch.tap())


def _press(watch: Watch) -> Swing | Tap | Flip | None:
    if watch.has_a_button_moved:
        return watch.tap() or watch.flip()
    return watch.swing(LEAST_PRESS)
