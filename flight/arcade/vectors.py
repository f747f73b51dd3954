"""Vectors, and an attitude as the three axes of the airframe."""

import math
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(slots=True)
class Vec:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def __abs__(self) -> float:
        return math.hypot(self.x, self.y, self.z)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def unit(self) -> Vec:
        return self * (1 / abs(self))


UP = Vec(z=1.0)


class Axes(NamedTuple):
    nose: Vec
    left_wing: Vec
    fin: Vec

    @classmethod
    def of(cls, heading: float, pitch: float = 0, bank: float = 0) -> Axes:
        """The angles have a pilot's signs, as they have in the properties."""
        ahead = Vec(math.cos(heading), -math.sin(heading))
        nose = ahead * math.cos(pitch) + UP * math.sin(pitch)
        left = UP.cross(ahead)
        left_wing = left * math.cos(bank) + nose.cross(left) * math.sin(bank)
        return cls(nose, left_wing, nose.cross(left_wing))

    @property
    def heading(self) -> float:
        return math.atan2(-self.nose.y, self.nose.x)

    @property
    def pitch(self) -> float:
        return math.atan2(self.nose.z, math.hypot(self.nose.x, self.nose.y))

    @property
    def bank(self) -> float:
        return math.atan2(self.left_wing.z, self.fin.z)

    def turned(self, rotation: Vec) -> Axes:
        """After a small right-handed rotation about that vector, by its length."""
        nose = (self.nose + rotation.cross(self.nose)).unit()
        fin = nose.cross(self.left_wing + rotation.cross(self.left_wing)).unit()
        return Axes(nose, fin.cross(nose), fin)
