"""Keeping the password in a URL out of all that is printed."""

import re

# From the colon after the user's name to the last @, since a password may hold any character.
PASSWORD = re.compile(r"^((?:[^@]*?://)?[^:@]*:)(?!//).*@", re.DOTALL)


def masked(url: str) -> str:
    return PASSWORD.sub(r"\1***@", url)
