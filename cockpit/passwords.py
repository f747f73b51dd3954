"""Keeping the password in a URL out of all that is printed."""

import re

# From the colon after the user's name to the last @, since a password may hold any character.
# The scheme may have been forgotten, but one letter before a colon is a drive.
PASSWORD = re.compile(r"(?:[^:]*://[^:]*|[^:]{2,}+(?!://)):(.+)@", re.DOTALL)
AS_AN_OPTION = re.compile(r"([?&](?:pass|pw)\w*=)\S*", re.IGNORECASE)  # as other programs take it


def without_password(text: str, url: str) -> str:
    """The text may quote the URL in lower case, as a path, or with its backslashes doubled."""
    text = AS_AN_OPTION.sub(r"\1***", text)
    if not (found := PASSWORD.match(url)):
        return text
    quoted = r"[/\\']++".join(map(re.escape, re.split(r"[/\\']+", found[1])))
    return re.sub(f":{quoted}@", ":***@", text, flags=re.IGNORECASE)
