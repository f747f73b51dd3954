"""The sound part of a faulty file. It is checked further, so that no mistake hides another."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic

from pydantic import ValidationError

from panels.mistake import Place, Problem, folded
from panels.section import WITH_STAND_INS, DocumentT


class Salvage(Generic[DocumentT]):
    def __init__(self, schema: type[DocumentT], data: Any, faulty: Iterable[Place]) -> None:
        """Faulty values are cut out of the data, and then whatever cannot do without them."""
        self.document: DocumentT | None = None
        self._damaged: set[Place] = set()  # each place that has lost something, however deep
        for place in faulty:
            self._doubt(place)
        while not self.document:
            try:
                self.document = schema.model_validate(data, context=WITH_STAND_INS)
            except ValidationError as invalid:
                if not self._cut(data, [error["loc"] for error in invalid.errors()]):
                    return

    def certain(self, problems: Iterable[Problem]) -> Iterator[Problem]:
        """Those that the cutting cannot have caused."""
        for problem in problems:
            basis = problem.place if problem.basis is None else problem.basis
            if folded(basis) not in self._damaged:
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
