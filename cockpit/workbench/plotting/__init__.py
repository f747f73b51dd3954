"""`cockpit plot`: `digest.py` boils a recording down, and `figure.py` draws that."""
