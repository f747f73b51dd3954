"""Keeping a number within bounds."""

from typing import TypeVar

Number = TypeVar("Number", int, float)


def clamp(value: Number, low: Number, high: Number) -> Number:
    return low if value < low else high if value > high else value


def limit(value: Number, bound: Number) -> Number:
    return -bound if value < -bound else bound if value > bound else value
