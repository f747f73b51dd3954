"""`cockpit check`: a panel has its mistakes, or else so much room left on each board."""

from cockpit.link import claims
from cockpit.link.layout import Layout, checked_panel
from panels.loading import panel_path


def check(panel_name: str) -> str:
    panel = checked_panel(path := panel_path(panel_name))
    counts = ", ".join(
        f"{len(section)} {what}{'s' * (len(section) != 1)}"
        for what, section in (
            ("instrument", panel.instruments),
            ("input", panel.inputs),
            ("board", panel.boards),
        )
    )
    boards = [_fullness(Layout(panel, name)) for name in panel.boards]
    return "\n".join([f"{path.name} has no mistakes: {counts}.", *boards])


def _fullness(layout: Layout) -> str:
    taken = claims.Claims(layout.hardware)
    for slot, channel in enumerate(layout.channels):
        taken.take(channel.request(slot))
    link = max(map(taken.share_used, (claims.COMMANDS, claims.REPORTS)))
    return (
        f"Board {layout.name} ({layout.hardware.title}) uses {taken.pin_count} pins, "
        f"{taken.share_used(claims.MEMORY):.0%} of its memory, "
        f"{taken.share_used(claims.LOAD):.0%} of its time and {link:.0%} of its link."
    )
