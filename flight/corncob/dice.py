"""The model's own random numbers, so that a flight repeats exactly."""

from dataclasses import dataclass

MULTIPLIER = 663608941


@dataclass(slots=True)
class Dice:
    seed: int = 2949243  # any odd number

    def draw(self) -> int:
        self.seed = self.seed * MULTIPLIER % 2**32
        return self.seed >> 16

    def below(self, count: int) -> int:
        return self.draw() % count

    def within(self, reach: int) -> int:
        return self.below(2 * reach + 1) - reach

    def sign(self) -> int:
        return 1 if self.draw() < 32768 else -1
