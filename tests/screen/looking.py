import numpy as np
import pygame

from cockpit.screen.outlook import Outlook
from cockpit.screen.picture import Picture
from cockpit.screen.scene import Scene
from cockpit.screen.views import View
from flight import Controls, Settings, Simulator
from panels import load_panel

PARKED = Simulator().readings


def scene_of(controls=Controls(), settings=Settings(), **readings):  # noqa: B008
    return Scene(controls, PARKED._replace(**readings), settings=settings)


def frame(scene, view=View.COCKPIT, panel="fighter", size=(640, 360)):
    """Its pixels, as [x, y, channel]."""
    surface = pygame.Surface(size, depth=32)
    surface.fill("magenta")
    outlook = Outlook(view, has_map=False)
    Picture(load_panel(panel), scene.settings, outlook).draw(surface, scene)
    return pygame.surfarray.array3d(surface).astype(int)


def where(pixels, colour, within=12):
    """As complex numbers."""
    x, y = np.nonzero(np.abs(pixels - colour[:3]).max(axis=2) <= within)
    return x + 1j * y
