"""Named tuples here describe each field with `Annotated[type, description]`."""

from typing import Any, get_type_hints


def descriptions_of(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items()}
