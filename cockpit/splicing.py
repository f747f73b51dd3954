"""Changing single values in YAML text, and no other character.

Loading and dumping would reflow the user's layout, and drop the comments inside { } and [ ].
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

type Key = str | float  # a name in any letter case, or a number however it is written
type Entry = tuple[Node, Node]


def put(text: str, keys: Sequence[Key], value: str | list[str]) -> str:
    """All but the last key must be there. Whatever shares the old value by an alias keeps it."""
    while (unshared := _unshared(text, keys)) != text:
        text = unshared
    *_, (mapping, entry) = _path(text, keys)
    written = in_flow(value)
    if entry is None:
        return _with_entry(text, mapping, keys[-1], written)
    old = entry[1]
    if isinstance(old, SequenceNode) and isinstance(value, list):
        for item, new in reversed([*zip(old.value, value, strict=True)]):
            text = _replaced(text, item, new)
        return text
    return _replaced(text, old, written if old.value else f" {written}")


def number(value: float) -> str:
    return f"{value:z.12g}"


def in_flow(value: str | list[str]) -> str:
    return value if isinstance(value, str) else f"[{', '.join(value)}]"


def _path(text: str, keys: Sequence[Key]) -> Iterator[tuple[MappingNode, Entry | None]]:
    """Each mapping on the way, and its entry for the key."""
    node = yaml.compose(_as_read(text), yaml.CSafeLoader)
    for key in keys:
        assert isinstance(node, MappingNode)
        entry = _entry(node, key)
        yield node, entry
        if entry is None:
            return
        node = entry[1]


def _entry(mapping: Node, key: Key) -> Entry | None:
    def is_it(written: str) -> bool:
        if isinstance(key, str):
            return written.lower() == key.lower()
        return written != "<<" and float(written) == key

    return next((entry for entry in mapping.value if is_it(entry[0].value)), None)


def _unshared(text: str, keys: Sequence[Key]) -> str:
    """With one of the aliases or merges that touch the path written out, if there is any."""
    events = list(yaml.parse(_as_read(text), yaml.CSafeLoader))
    aliases = [event for event in events if isinstance(event, yaml.AliasEvent)]
    anchored = {
        event.anchor: _start(event)
        for event in events
        if isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
    }
    for key, (mapping, entry) in zip(keys, _path(text, keys), strict=False):
        if entry is None:
            inherited = _inherited(mapping, key)
            return _with_entry(text, mapping, key, _flow(inherited)) if inherited else text
        name, value = entry
        if _start(value) < _start(name):
            own = next(alias for alias in aliases if _start(alias) > _start(name))
            return _replaced(text, own, _flow(value))
        for node in [value, *value.value] if isinstance(value, SequenceNode) else [value]:
            for alias in aliases:
                if anchored[alias.anchor] == _start(node):
                    return _replaced(text, alias, _flow(node))
    return text


def _inherited(mapping: Node, key: Key) -> Node | None:
    if not (merge := _entry(mapping, "<<")):
        return None
    entry = _entry(merge[1], key)
    return entry[1] if entry else _inherited(merge[1], key)


def _with_entry(text: str, mapping: MappingNode, key: Key, written: str) -> str:
    """A number goes in its order, and a name at the end."""
    entry = f"{key if isinstance(key, str) else number(key)}: {written}"
    line_end = "\r\n" if "\r\n" in text else "\n"
    last_key, last_value = mapping.value[-1]
    between = ", " if mapping.flow_style else line_end + " " * last_key.start_mark.column
    if not isinstance(key, str):
        names = [name for name, _ in mapping.value if name.value != "<<"]
        for low, high in pairwise(names):
            if float(low.value) < key < float(high.value):
                return _inserted(text, _start(high), entry + between)
    is_on_its_line = last_value.value and last_value.end_mark.line == last_key.start_mark.line
    if not is_on_its_line or _start(last_value) < _start(last_key):
        return _inserted(text, _start(last_key), entry + between)
    end = last_value.end_mark.index
    if not mapping.flow_style:
        end += len(re.split(r"[\r\n]", text[end:], maxsplit=1)[0])  # past any comment
    return _inserted(text, end, between + entry)


def _flow(node: Node) -> str:
    if isinstance(node, ScalarNode):
        is_plain = not node.style and re.fullmatch(r"[\w.+<~ -]*", node.value)
        return node.value if is_plain else json.dumps(node.value, ensure_ascii=False)
    if isinstance(node, SequenceNode):
        return in_flow([_flow(item) for item in node.value])
    return "{" + ", ".join(f"{_flow(key)}: {_flow(value)}" for key, value in node.value) + "}"


def _as_read(text: str) -> str:
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _start(piece: Node | yaml.Event) -> int:
    assert piece.start_mark
    return int(piece.start_mark.index)


def _replaced(text: str, piece: Node | yaml.Event, new: str) -> str:
    assert piece.end_mark
    return text[: _start(piece)] + new + text[piece.end_mark.index :]


def _inserted(text: str, index: int, new: str) -> str:
    return text[:index] + new + text[index:]
