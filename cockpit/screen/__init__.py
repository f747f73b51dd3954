"""The window: the view outside, and the panel's instruments."""
