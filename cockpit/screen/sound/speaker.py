"""Playing the sound. With no audio device, it does nothing and says nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from cockpit.screen.scene import Scene
from cockpit.screen.sound.synthesis import RATE_HZ, Synthesiser

BLOCK_S = 0.06  # one plays while the next waits, so a frame may be this late without a gap
STDERR = 2


class Speaker:
    def __init__(self) -> None:
        self._output: tuple[pygame.Channel, Synthesiser] | None = None
        with suppress(pygame.error), _quietly():
            pygame.mixer.init(RATE_HZ, size=-16, channels=1, buffer=512, allowedchanges=0)
            self._output = pygame.Channel(0), Synthesiser()

    def play(self, scene: Scene) -> None:
        """Once for each frame."""
        if self._output:
            channel, synthesiser = self._output
            if channel.get_queue() is None or not channel.get_busy():
                samples = synthesiser.block(scene, round(BLOCK_S * RATE_HZ))
                channel.queue(pygame.Sound(buffer=samples.tobytes()))


@contextmanager
def _quietly() -> Iterator[None]:
    """ALSA fills the console with its search for a card."""
    console = os.dup(STDERR)
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), STDERR)
    try:
        yield
    finally:
        os.dup2(console, STDERR)
        os.close(console)
