"""argparse, with its complaints in the same voice as every other mistake."""

import argparse
import re
from collections.abc import Collection, Sequence
from typing import Any, NoReturn

from panels.mistake import Mistake, unknown

REWORDINGS = {
    r"the following arguments are required: (.+)": r"\1 is missing.",
    r"argument (\S+): expected (at least )?one argument": r"\1 needs a value.",
    r"argument (\S+): not allowed with argument (\S+)": r"\1 does not go with \2. Leave one out.",
    r"argument (\S+): ignored explicit argument .*": r"\1 takes no value.",
    r"argument (\S+): invalid float value: (.*)": r"\1: expected a number, not \2.",
    r"argument (.*[.?])": r"\1",
    r"argument (.*)": r"\1.",
}


class Parser(argparse.ArgumentParser):
    def parse(self, words: Sequence[str]) -> argparse.Namespace:
        options, strays = self.parse_known_args(words)
        if not strays:
            return options
        if not strays[0].startswith("-"):
            self.error(f"'{strays[0]}' is one word too many. A command, if any, comes first.")
        typed = strays[0].partition("=")[0]
        raise Mistake(unknown("option", typed, self._option_string_actions, self._pointer))

    def error(self, message: str) -> NoReturn:
        for pattern, wording in REWORDINGS.items():
            if match := re.fullmatch(pattern, message, re.DOTALL):
                message = match.expand(wording)
                break
        raise Mistake(f"{message} {self._pointer}")

    @property
    def _pointer(self) -> str:
        return f"See `{self.prog} --help`."


def choice_of(what: str, choices: Collection[str]) -> dict[str, Any]:
    """For `add_argument`: one of some keywords, in any letter case."""

    def chosen(word: str) -> str:
        if word.lower() not in choices:
            raise argparse.ArgumentTypeError(unknown(what, word, choices))
        return word.lower()

    return {"type": chosen, "choices": choices}
