"""What the machine lacks is a skip with its reason. CI installs everything, so there it fails."""

import os
import shutil

lazy import pytest  # or benchmarks would weigh it with the product


def need(is_present, what):
    if not is_present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def need_programs(*names):
    missing = [name for name in names if not shutil.which(name)]
    need(not missing, " and ".join(missing))
