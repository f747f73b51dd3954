"""Whether a board can drive what is wired to it."""

from collections.abc import Iterator

from panels.boards import LED_PIN, MAX_SERVOS, BoardType
from panels.mistake import Problem
from panels.outputs import Output, Servo


def wiring_problems(board: BoardType, outputs: dict[str, Output]) -> Iterator[Problem]:
    usable = board.usable_pins
    numbers = {name: board.number_of(output.pin) for name, output in outputs.items()}
    free = (pin for number, pin in usable.items() if number not in (*numbers.values(), LED_PIN))
    users: dict[int, str] = {}
    for name, number in numbers.items():
        pin = outputs[name].pin
        if number is None:
            cause = f"the {board.title} has no pin {pin} that can drive an output."
        elif number not in usable:
            cause = f"pin {pin} carries the USB link."
        elif number == LED_PIN and isinstance(outputs[name], Servo):
            cause = f"pin {pin} blinks at start-up, which would drive a servo into its stop."
        elif users.setdefault(number, name) != name:
            cause = f"pin {pin} is already used by '{users[number]}'."
        else:
            continue
        remedy = f"Pin {spare} is free." if (spare := next(free, None)) else "Add another board."
        yield Problem(("instruments", name, "output", "pin"), f"{cause} {remedy}")

    servos = [name for name, output in outputs.items() if isinstance(output, Servo)]
    for name in servos[MAX_SERVOS:]:
        message = f"a board drives at most {MAX_SERVOS} servos. Move this one to another board."
        yield Problem(("instruments", name, "output"), message)
