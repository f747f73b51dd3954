"""The panel. What never moves is painted once on its plate, and the rest for each frame."""
