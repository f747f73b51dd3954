"""What instruments and inputs have in common on the screen: a caption, a place and a size."""

from typing import Annotated

from pydantic import Field

from panels.section import Section

LONGEST_MM = 5000

Distance = Annotated[float, Field(ge=-LONGEST_MM, le=LONGEST_MM)]
Length = Annotated[float, Field(ge=5, le=LONGEST_MM)]


class Placed(Section):
    label: str | None = None
    at_mm: tuple[Distance, Distance] | None = None  # of its middle: to the right, and down
    size_mm: Length | None = None  # its width
    hidden: bool = False

    def caption(self, name: str) -> str:
        return self.label or name.replace("_", " ").upper()
