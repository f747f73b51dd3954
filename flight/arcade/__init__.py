"""The arcade model: small, quick and forgiving. Start at `model.py`.

It works in floats, metres and radians. The world's axes are Corncob's: north, west and up.
"""
