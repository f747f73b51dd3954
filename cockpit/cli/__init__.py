"""The `cockpit` command: parsing arguments and printing, and nothing else.

Each command imports its work lazily, so that --help is quick.
"""
