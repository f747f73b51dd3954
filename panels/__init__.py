"""What a panel is: its file, its dials, and the boards and pins behind them."""

from panels.mistake import Mistake
lazy from panels.loading import load_panel, shipped_panels
lazy from panels.schema import Instrument, Panel

__all__ = ["Instrument", "Mistake", "Panel", "load_panel", "shipped_panels"]
