"""The `cockpit` command: parsing arguments and printing, and nothing else."""
