"""What is flown: the files of scripts, aircraft and worlds, and the `Settings` that they make."""
