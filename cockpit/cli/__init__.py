"""The `cockpit` command: parsing arguments and printing, and nothing else.

Each command imports its work only when it is run, so that --help is quick.
"""
