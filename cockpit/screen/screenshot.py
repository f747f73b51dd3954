"""A frame saved to a file, with or without a window."""

import io
import os
from pathlib import Path

import pygame

from cockpit.config import save_atomically
from cockpit.screen.outlook import Outlook
from cockpit.screen.scene import Scene
from panels import Mistake, Panel
lazy from cockpit.screen.picture import Picture

SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp")


class Screenshot:
    """Made before the flight, so that a wrong path does not show only after it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        if path.suffix.lower() not in SUFFIXES:
            raise self._mistake(f"end the name with one of: {', '.join(SUFFIXES)}.")
        if not os.access(path.parent, os.W_OK):
            raise self._mistake(f"{path.parent} is not a folder that you can write to.")
        if os.path.isdir(path):  # noqa: PTH112 (never raises, unlike Path's)
            raise self._mistake("that is a folder. Give the name of a file.")

    def save(self, panel: Panel, scene: Scene, outlook: Outlook) -> None:
        surface = pygame.Surface(outlook.size, depth=32)
        Picture(panel, scene.settings, outlook).draw(surface, scene)
        pygame.image.save(surface, image := io.BytesIO(), self._path.name)
        save_atomically(self._path, image.getvalue())

    def _mistake(self, remedy: str) -> Mistake:
        return Mistake(f"--screenshot {self._path}: {remedy}")
