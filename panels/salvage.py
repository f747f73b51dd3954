"""The sound part of a faulty file. It is checked further, so that no mistake hides another."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError

from panels.mistake import Place, Problem, folded
from panels.section import WITH_STAND_INS, Document


class Salvage:
    def __init__(self, faulty: Iterable[Place]) -> None:
        self._damaged: set[Place] = set()  # each place that has lost something, however deep
        for place in faulty:
            self._doubt(place)

    def sound_part[Kind: Document](self, schema: type[Kind], data: Any) -> Kind | None:
        """Faulty values are cut out of the data, and then whatever cannot do without them."""
        while True:
            try:
                return schema.model_validate(data, context=WITH_STAND_INS)
            except ValidationError as invalid:
                if not self._cut(data, [error["loc"] for error in invalid.errors()]):
                    return None

    def certain(self, problems: Iterable[Problem]) -> Iterator[Problem]:
        """Those that the cutting cannot have caused."""
        for problem in problems:
            if self._damaged.isdisjoint(map(folded, problem.basis or [problem.place])):
                yield problem

    def _doubt(self, place: Place) -> None:
        self._damaged.update(folded(place[:depth]) for depth in range(len(place) + 1))

    def _cut(self, data: Any, places: list[Place]) -> bool:
        keys_of: dict[int, dict[str, str]] = {}  # by mapping, and in lower case
        cuts = []
        for place in places:
            trail, value = [], data
            for step in folded(place):  # some steps are pydantic's own, and not in the file
                if isinstance(value, dict) and id(value) not in keys_of:
                    keys_of[id(value)] = {key.lower(): key for key in value}
                if (key := keys_of.get(id(value), {}).get(str(step))) is not None:
                    trail.append((value, key))
                    value = value[key]
            self._doubt(tuple(key for _, key in trail))
            cuts += trail[-1:]
        for mapping, key in cuts:
            mapping.pop(key, None)
        return bool(cuts)
