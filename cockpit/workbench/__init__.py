"""The commands that a builder uses between flights."""
