"""Writing what has been learnt into the bindings file. All else in it stays, comments too."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cockpit.controls.binding import AnyBindings, Binding, each
from cockpit.controls.bindings import BindingsFile
from cockpit.controls.schema import BindingsDocument, Identity
from cockpit.controls.seating import Seat
from cockpit.controls.setup.fitting import Learnt
from cockpit.editing import Draft, inline, key_in
from panels import Mistake

HEADING = "# Written by `cockpit controls`, which keeps whatever you add or change by hand.\n"

type Lessons = Mapping[str, Sequence[Learnt]]


def save(file: BindingsFile, seats: Sequence[Seat], lessons: Lessons) -> None:
    draft = Draft(file.path, file.text, if_new=HEADING)
    key = key_in(draft.data, "joysticks")
    entries = draft.data[key] = draft.data.get(key) or []
    wanted: list[AnyBindings] = [entry.controls for entry in file.joysticks]
    # By identity, so that twins go in together.
    taught = {one.seat.last_taken_by for several in lessons.values() for one in several}

    for seat in seats:
        before = seat.entry.controls if seat.entry else {}
        after = _revised(seat, before, lessons)
        if seat.entry_index is not None:
            _rewrite(entries[seat.entry_index], before, after)
            wanted[seat.entry_index] = after
        elif seat.last_taken_by and seat.last_taken_by in taught:
            preset = {"preset": True} if seat.layout.bindings else {}
            controls = {control: _as_yaml(several) for control, several in after.items()}
            entries.append(_conditions(seat.last_taken_by) | preset | {"controls": controls})
            wanted.append(after)

    saved = [entry.controls for entry in draft.load(BindingsDocument).joysticks]
    if list(map(_plain, saved)) != list(map(_plain, wanted)):
        raise Mistake(f"{file.path} is not changed: its entries share an alias. Write them out.")
    draft.save()


def losses(lessons: Lessons) -> Iterator[str]:
    """The controls that have had a part taken from them, and have not been given another."""
    for control, several in lessons.items():
        for seat, binding in several:
            for other, old in each(seat.layout.bindings):
                if not lessons.get(other) and old.shares_a_part_with(binding):
                    yield f"{control} has taken {binding} from {other}."


def _revised(seat: Seat, before: AnyBindings, lessons: Lessons) -> AnyBindings:
    after = {control: list(several) for control, several in before.items()}
    for control, several in lessons.items():
        here = [one.binding for one in several if one.seat is seat]
        if not here:
            if several and seat.joystick and control in after:  # another device has it now
                after[control] = [one for one in after[control] if not one.is_sole_axis(control)]
        elif not any(_is_half_of(here[0], one) for one in seat.layout.bindings.get(control, ())):
            for kept in after.values():
                kept[:] = [one for one in kept if not any(map(one.shares_a_part_with, here))]
            after[control] = here
    return after


def _is_half_of(tapped: Binding, rocker: Binding) -> bool:
    """A tap shows only one side of a rocker, so a binding that has both is the better."""
    return tapped.button in (rocker.buttons or ())


def _rewrite(entry: Any, before: AnyBindings, after: AnyBindings) -> None:
    key = key_in(entry, "controls")
    if after != before and (not entry[key] or entry[key].anchor.value):  # which others may share
        entry[key], before = {}, {}
    for control, several in after.items():
        if several != before.get(control):
            entry[key][key_in(entry[key], control)] = _as_yaml(several)


def _conditions(identity: Identity) -> dict[str, Any]:
    """With its parts, since home-made devices often share both a name and a USB identity."""
    return {name: value for name, value in identity._asdict().items() if value is not None}


def _as_yaml(several: Sequence[Binding]) -> Any:
    return _line(several[0]) if len(several) == 1 else list(map(_line, several))


def _line(binding: Binding) -> Any:
    parts = [int(part) if part.isdigit() else part for part in binding.parts]
    options = binding.model_dump(mode="json", exclude_unset=True, exclude={binding.kind})
    return inline({binding.kind: parts if len(parts) > 1 else parts[0], **options})


def _plain(bindings: AnyBindings) -> dict[str, Any]:
    return {control: [one.model_dump() for one in several] for control, several in bindings.items()}
