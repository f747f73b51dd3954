"""What is written over the picture: the menu, help, hints, notices, the map and the bench."""
