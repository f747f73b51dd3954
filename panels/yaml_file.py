"""The one reader of the YAML files that users edit. It knows the line of every value.

Scalars stay text until the schema says what they are. So `on` can be a name, `010` is ten and
`1e3` is a number, whatever YAML 1.1 would make of them.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from panels.mistake import Mistake, Place, Problem, folded
from panels.salvage import Salvage
from panels.section import NO_COMMAS, Document, explain

MAX_BYTES = 256 * 1024
MAX_DEPTH = 16
MAX_VALUES = 50_000  # with every alias written out
MAX_PROBLEMS = 500

NO_SPACE = "put a space after the colon."
# What may have caused a syntax error, on its line or the one before.
CULPRITS = {
    r"^ *\t": "YAML does not allow a tab here. Indent with spaces.",
    r"^```": "the ``` lines are Markdown, not YAML. Remove them.",
    r"^[ -]*\w+:\S": NO_SPACE,
    r"[{,] *\w+: +[\w/-]+\[\d+\]": "within braces, put quotes round a name that has [ ].",
}
LOST_TO_A_COMMENT = re.compile(r" *#(\d|[a-f\d]{6}\b)", re.IGNORECASE)  # as #1, or #ff0000


class YamlFile:
    def __init__(self, path: Path, text: str | None = None) -> None:
        self.path = path
        self.text = self._read_text() if text is None else text
        self._lines: dict[Place, int] = {(): 1}
        self._slips: dict[tuple[int, str], Place] = {}  # of entries that are left out of the data
        self._values_left = MAX_VALUES
        root = self._compose(self.text)
        self._data = self._plain(root, (), depth=0) if root else None

    def load[Kind: Document](
        self,
        schema: type[Kind],
        check: Callable[[Kind], Iterable[Problem]] = lambda _: (),
    ) -> Kind:
        """`check` finds any further problems. Every mistake is given at once."""
        try:
            document, problems = schema.model_validate(self._data), []
        except ValidationError as invalid:
            document, problems = None, [*islice(explain(invalid), MAX_PROBLEMS)]
        if document and not self._slips:
            if problems := [*document.problems(), *check(document)]:
                raise self.mistake(problems)
            return document

        salvage = Salvage(self._doubtful(problems))
        if len(problems) < MAX_PROBLEMS and (sound := salvage.sound_part(schema, self._data)):
            problems += salvage.certain(chain(sound.problems(), check(sound)))
        slipped = set(self._slips.values())  # a mapping that has lost an entry may seem wrong
        raise self.mistake(one for one in problems if self._written(one.place) not in slipped)

    def mistake(self, problems: Iterable[Problem]) -> Mistake:
        return Mistake(self.located(problems))

    def located(self, problems: Iterable[Problem]) -> str:
        """A line for each, in the order of the file."""
        found = [
            (line, _with_keys(place, message)) for (line, message), place in self._slips.items()
        ]
        for place, message, _ in problems:
            written = self._written(place)
            found.append((self._lines[written], _with_keys(written, message)))
        lines = [f"{self.path}:{line}: {message}" for line, message in sorted(found)]
        if len(lines) >= MAX_PROBLEMS:
            lines[MAX_PROBLEMS:] = [f"These are the first {MAX_PROBLEMS} mistakes."]
        return "\n".join(lines)

    def _doubtful(self, problems: Iterable[Problem]) -> Iterator[Place]:
        yield from self._slips.values()
        for place, _, basis in problems:
            yield self._written(place)
            yield from ((*self._written(lacking[:-1]), lacking[-1]) for lacking in basis)

    def _written(self, place: Place) -> Place:
        """As much of a place as the file spells out."""
        known: Place = ()
        for step in folded(place):
            if (*known, step) in self._lines:
                known = (*known, step)
        return known

    def _refuse(self, line: int, message: str) -> Mistake:
        return Mistake(f"{self.path}:{line}: {message}")

    def _read_text(self) -> str:
        try:
            with self.path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise Mistake(f"cannot read {self.path}: {error.strerror}. Check the path.") from None
        if len(content) > MAX_BYTES:
            remedy = "Check that it is the YAML file that you mean."
            raise Mistake(f"{self.path} is over the limit of {MAX_BYTES // 1024} KB. {remedy}")
        try:
            return content.decode("utf-8-sig").replace("\N{NO-BREAK SPACE}", " ")  # from web pages
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            raise self._refuse(line, "this is not UTF-8 text. Save the file as UTF-8.") from None

    def _compose(self, text: str) -> yaml.Node | None:
        try:
            self._check_nesting(text)
            root: yaml.Node | None = yaml.compose(text, yaml.CSafeLoader)
        except yaml.MarkedYAMLError as error:
            raise self._syntax_mistake(error, text) from None
        except yaml.YAMLError:
            raise Mistake(f"{self.path} has control characters. Save it as UTF-8 text.") from None
        return root

    def _check_nesting(self, text: str) -> None:
        """The composer recurses in C, where deep nesting would be a crash."""
        depth = 0
        for event in yaml.parse(text, yaml.CSafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._too_deep(event.start_mark.line + 1 if event.start_mark else 1)

    def _too_deep(self, line: int) -> Mistake:
        return self._refuse(line, f"this is nested more than {MAX_DEPTH} deep.")

    def _syntax_mistake(self, error: yaml.MarkedYAMLError, text: str) -> Mistake:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        for number, suspect in list(enumerate(text.splitlines(), 1))[:line][-2:]:
            for culprit, message in CULPRITS.items():
                if re.search(culprit, suspect):
                    return self._refuse(number, message)
        start = error.context_mark
        context = f" {error.context} that starts on line {start.line + 1}" if start else ""
        return self._refuse(
            line,
            f"this is not valid YAML: {error.problem}{context}. "
            "Check the indentation, colons, brackets and quotes.",
        )

    def _plain(self, node: yaml.Node, place: Place, depth: int) -> Any:
        """Dicts, lists, text and None."""
        line = node.start_mark.line + 1
        self._lines.setdefault(place, line)
        self._values_left -= 1
        if self._values_left < 0:
            raise self._refuse(line, f"with its aliases, the file has over {MAX_VALUES:,} values.")
        if depth > MAX_DEPTH:
            raise self._too_deep(line)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place, depth + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*place, i), depth + 1) for i, item in enumerate(node.value)]
        return None if node.tag.endswith(":null") else node.value

    def _mapping(self, node: yaml.MappingNode, place: Place, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._refuse(line, "a key must be a name or a number.")
            step = key.value.lower()
            if slip := self._slip(key.value, value, node.flow_style, lines.get(step)):
                self._slips.setdefault((line, slip), place)
                self._values_left -= 1
            else:
                lines[step] = self._lines[*place, step] = line
                entries[key.value] = self._plain(value, (*place, step), depth)
        if isinstance(entries.get("<<"), dict):
            return {**entries.pop("<<"), **entries}
        return entries

    def _slip(
        self, key: str, value: yaml.Node, is_in_braces: bool | None, first_line: int | None
    ) -> str | None:
        """Why YAML has not read an entry as it was meant."""
        if value.value == "":
            if ":" in key:
                return f"in '{key}', {NO_SPACE}"
            if is_in_braces and re.fullmatch(r"-?\d+", key):  # in {a: 1,5}, the 5 is a key
                return f"a number has a comma. {NO_COMMAS} A list goes in [ ]."
            if LOST_TO_A_COMMENT.match(self.text, value.end_mark.index):
                return f"after '{key}:', the # starts a comment. Put the value in quotes."
        return (
            f"'{key}' is written twice, first on line {first_line}. Keep one."
            if first_line
            else None
        )


def _with_keys(place: Place, message: str) -> str:
    keys = ".".join(step for step in place if isinstance(step, str))
    return f"{keys}: {message}" if keys else message
