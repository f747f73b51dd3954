"""For your own tests: a flight, a panel and its boards, with no hardware and no waiting."""

from cockpit.testing.cable import Cable
from cockpit.testing.rig import Rig

__all__ = ["Cable", "Rig"]
