"""The Arduino sketch, which serves every panel. This file only says where it is."""

from pathlib import Path

SKETCH_FOLDER = Path(__file__).resolve().parent / "corncob"
SKETCH = SKETCH_FOLDER / "corncob.ino"
