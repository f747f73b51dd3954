"""A long flight on a simulated clock, in which all that can go wrong keeps going wrong."""
