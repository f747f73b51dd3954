"""A frame saved to a file, with or without a window."""

import os
from pathlib import Path

import pygame

from cockpit.screen.outlook import Outlook
from cockpit.screen.scene import Scene
from panels import Mistake, Panel

SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp")


class Screenshot:
    """Made before the flight, so that a wrong path does not show only after it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        if path.suffix.lower() not in SUFFIXES:
            raise self._mistake(f"End the name with one of: {', '.join(SUFFIXES)}.")
        if not os.access(path.parent, os.W_OK):
            raise self._mistake(f"{path.parent} is not a folder that you can write to.")
        if os.path.isdir(path):  # noqa: PTH112 (never raises, unlike Path's)
            raise self._mistake("That is a folder. Give the name of a file.")

    def save(self, panel: Panel, scene: Scene, outlook: Outlook) -> None:
        from cockpit.screen.picture import Picture  # few flights need it, and all would wait for it

        surface = pygame.Surface(outlook.size, depth=32)
        Picture(panel, scene.settings, outlook).draw(surface, scene)
        draft = self._path.with_name(f".{os.getpid()}{self._path.suffix}")
        try:
            pygame.image.save(surface, draft)
            draft.replace(self._path)
        except (OSError, pygame.error) as error:
            draft.unlink(missing_ok=True)
            raise self._mistake(f"It cannot be saved there ({error}).") from None

    def _mistake(self, remedy: str) -> Mistake:
        return Mistake(f"--screenshot {self._path}: {remedy}")
