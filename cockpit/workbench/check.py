"""`cockpit check`: a panel has its mistakes, or else so much room left on each board."""

from cockpit.link import claims
from cockpit.link.layout import Layout, capacity_problems
from panels import Panel
from panels.cautions import cautions
from panels.loading import panel_path
from panels.yaml_file import YamlFile


def check(panel_name: str) -> str:
    file = YamlFile(panel_path(panel_name))
    panel = file.load(Panel, capacity_problems)
    sections = "instrument", "input", "board"
    counts = ", ".join(_counted(len(getattr(panel, f"{what}s")), what) for what in sections)
    return "\n".join(
        [
            f"{file.path.name} has no mistakes: {counts}.",
            *(_fullness(Layout(panel, name)) for name in panel.boards),
            *(f"Caution: {line}" for line in file.located(cautions(panel)).splitlines()),
        ]
    )


def _fullness(layout: Layout) -> str:
    taken = claims.Claims(layout.hardware)
    for slot, channel in enumerate(layout.channels):
        taken.take(channel.request(slot))
    memory = "{} of {} bytes".format(*taken.used_of(claims.MEMORY))
    load = "{}% of its processor (the limit is {}%)".format(*taken.used_of(claims.LOAD))
    bits, most_bits = max(map(taken.used_of, (claims.COMMANDS, claims.REPORTS)))
    return (
        f"Board {layout.name} ({layout.hardware.title}) uses {_counted(taken.pin_count, 'pin')}, "
        f"{memory}, {load}, and {bits / most_bits:.0%} of its link."
    )


def _counted(count: int, what: str) -> str:
    return f"{count} {what}{'s' * (count != 1)}"
