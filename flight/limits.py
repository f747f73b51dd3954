"""Keeping a number within bounds."""


def clamp[Number: (int, float)](value: Number, low: Number, high: Number) -> Number:
    return low if value < low else high if value > high else value


def limit[Number: (int, float)](value: Number, bound: Number) -> Number:
    return -bound if value < -bound else bound if value > bound else value
