"""Flights as CSV files: writing one in flight, and reading one of any length."""
