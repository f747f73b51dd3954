"""The colours of each world."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cockpit.screen.outside.patches import Array

type Rgb = tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class Palette:
    zenith: Rgb
    haze: Rgb
    visibility_m: float  # where haze has taken all but 1/e of a colour
    cloud_cover: float
    cloud: Rgb
    hills: Rgb
    crops: tuple[Rgb, ...]  # the first is woodland
    hedge: Rgb
    grass: Rgb
    earth: Rgb
    water: Rgb
    tree: Rgb
    tree_shape: str

    @cached_property
    def land(self) -> Array:
        """From too far off to tell its fields apart."""
        return np.array(np.mean(self.crops, axis=0))


def _hex(colours: str) -> tuple[Rgb, ...]:
    return tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, colours.split()))


PALETTES = {
    "earth": Palette(
        zenith=(38, 100, 188),
        haze=(204, 222, 232),
        visibility_m=15_000,
        cloud_cover=0.55,
        cloud=(255, 253, 247),
        hills=(96, 128, 156),
        crops=_hex("3f6636 6b9440 7ca346 5c883e 94ab4e d0bb64 6f9a4c b9ad5c 9a7c54 84a24a"),
        hedge=(52, 84, 46),
        grass=(106, 148, 66),
        earth=(164, 144, 102),
        water=(84, 142, 180),
        tree=(70, 116, 54),
        tree_shape="round",
    ),
    "quari": Palette(
        zenith=(74, 48, 128),
        haze=(244, 188, 150),
        visibility_m=10_000,
        cloud_cover=0.75,
        cloud=(255, 226, 200),
        hills=(132, 84, 132),
        crops=_hex("3c2f5c 2f7572 3a877a 6a4a84 8a5486 b8805a 2c6670 55438a 4a8c78 a0607a"),
        hedge=(38, 36, 72),
        grass=(54, 120, 112),
        earth=(150, 110, 110),
        water=(236, 160, 120),
        tree=(150, 66, 120),
        tree_shape="parasol",
    ),
    "thin": Palette(
        zenith=(10, 10, 30),
        haze=(206, 164, 138),
        visibility_m=36_000,
        cloud_cover=0,
        cloud=(255, 255, 255),
        hills=(140, 84, 66),
        crops=_hex("8a4c34 b4683e bc7446 aa603c c4804e a25a3a b87048 ca8a58 b06644 be7a4e"),
        hedge=(160, 92, 60),
        grass=(186, 124, 80),
        earth=(140, 86, 60),
        water=(118, 70, 56),
        tree=(142, 84, 62),
        tree_shape="boulder",
    ),
    "ice": Palette(
        zenith=(30, 110, 150),
        haze=(216, 234, 238),
        visibility_m=18_000,
        cloud_cover=0.3,
        cloud=(255, 255, 255),
        hills=(128, 166, 200),
        crops=_hex("9db9c8 eef4f8 dce9f3 f6f9fb cadeee e4eef6 b9d6e8 eaf2f7 d4e4f0 f2f6fa"),
        hedge=(150, 182, 208),
        grass=(228, 238, 246),
        earth=(172, 192, 208),
        water=(70, 150, 186),
        tree=(56, 104, 108),
        tree_shape="conifer",
    ),
}
