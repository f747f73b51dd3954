"""The URL of a source or of a broker."""

from collections.abc import Collection
from urllib.parse import unquote, urlsplit

from cockpit.passwords import without_password
from panels import Mistake
from panels.mistake import unknown

LOOPBACK = "127.0.0.1"
ESCAPES = "In a password, write / as %2F, ? as %3F, # as %23, [ as %5B and ] as %5D."


class Address:
    """As text, it has no password."""

    def __init__(self, option: str, url: str, schemes: Collection[str]) -> None:
        self._option, self._masked = option, without_password(url, url).strip()
        scheme, has_scheme, rest = url.strip().partition("://")
        self.scheme = scheme.lower()
        if not has_scheme or self.scheme not in schemes:
            raise self.mistake(f"begin it with one of: {'://, '.join(schemes)}://.")
        try:
            parts = urlsplit(f"//{rest}", allow_fragments=False)
            self.host, self.port = parts.hostname or LOOPBACK, parts.port
            self.host.encode("idna")
            is_clear = "@" not in parts.path + parts.query and self.port != 0
        except ValueError:  # whose words may quote the password
            is_clear = False
        if not is_clear:
            form = f"its form is {self.scheme}://HOST:PORT, with a port from 1 to 65535."
            raise self.mistake(f"{form} {ESCAPES}" if "@" in url else form)
        self.user = unquote(parts.username or "")
        self.password = unquote(parts.password or "")
        self.path = unquote(parts.path).strip("/")
        pairs = (pair.partition("=") for pair in parts.query.split("&") if pair)
        self.options = {key.lower(): unquote(value) for key, _, value in pairs}

    def __str__(self) -> str:
        return self._masked

    def allow_options(self, *known: str) -> None:
        for key in self.options:
            if key not in known:
                raise self.mistake(unknown("option", key, known))

    def mistake(self, message: str) -> Mistake:
        return Mistake(f"{self._option} {self}: {message}")
