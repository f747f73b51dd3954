"""The command, with a stopwatch in its window's process."""

import json
import os
import sys
import time
from statistics import quantiles

FRAMES = 200


def watch_frames():
    import numpy as np
    import pygame

    from cockpit.screen.picture import Picture

    shown, draw = [], Picture.draw

    def noting(picture, surface, scene, mouse):
        shown.append((time.time(), scene.readings.north_m))
        draw(picture, surface, scene, mouse)

    class Window(pygame.Window):
        def flip(self):
            super().flip()
            if len(shown) == 1:
                self.first_frame_s = time.time() - float(os.environ["STARTED_S"])
            elif len(shown) == FRAMES:
                # How much more or less flight each frame adds than the time between them is worth.
                gaps_s, moves_m = np.diff(shown[FRAMES // 4 :], axis=0).T
                errors_s = abs(moves_m * gaps_s.sum() / moves_m.sum() - gaps_s)
                judder_ms = 1000 * quantiles(errors_s, n=20)[18]
                print(json.dumps({"first_frame_s": self.first_frame_s, "judder_ms": judder_ms}))

    Picture.draw, pygame.Window = noting, Window


if __name__ == "__mp_main__":
    watch_frames()
elif __name__ == "__main__":
    from cockpit.cli.main import main

    sys.exit(main())
