"""The world, flat-shaded and painted from back to front. It is in metres: north, east and up."""
