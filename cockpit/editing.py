"""Changing a YAML file that a user has written, and keeping their comments."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from cockpit.config import save_atomically
from panels import Mistake
from panels.section import Document
from panels.yaml_file import YamlFile


class Draft:
    """`text` is the file as it was loaded, or None if there was none. Change `data`, and save."""

    def __init__(self, path: Path, text: str | None, if_new: str = "") -> None:
        self._path, self._loaded_text = path, text
        self._yaml = YAML()
        self._yaml.indent(mapping=2, sequence=4, offset=2)
        self._yaml.width, self._yaml.preserve_quotes = 1000, True
        lines = "".join(f"{line}\n" for line in (if_new if text is None else text).splitlines())
        data = self._yaml.load(lines)
        self._comments_alone = lines if data is None else ""  # they have no key to cling to
        self.data: Any = CommentedMap() if data is None else data

    def load[Kind: Document](self, schema: type[Kind]) -> Kind:
        """As it would be read once saved."""
        return YamlFile(self._path, self._text()).load(schema)

    def save(self) -> None:
        if (YamlFile(self._path).text if self._path.exists() else None) != self._loaded_text:
            beside = self._path.with_suffix(".unsaved.yaml")
            save_atomically(beside, self._text())
            raise Mistake(
                f"{self._path} has been changed meanwhile, so it is left as it is. "
                f"Copy what you want from {beside}."
            )
        save_atomically(self._path.resolve(), self._text())

    def _text(self) -> str:
        stream = io.StringIO()
        self._yaml.dump(self.data, stream)
        return self._comments_alone + stream.getvalue()


def key_in(mapping: Mapping[Any, Any], name: str) -> Any:
    """In the letter case that the file uses."""
    return next((key for key in mapping if str(key).lower() == name), name)


def inline(mapping: Mapping[str, Any]) -> CommentedMap:
    """To be written on one line."""
    written = CommentedMap(mapping)
    written.fa.set_flow_style()
    return written
