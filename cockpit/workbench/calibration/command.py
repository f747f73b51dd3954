"""Choosing the needles, and opening their boards."""

from collections.abc import Sequence

from cockpit.clock import WallClock
from cockpit.link.fleet import find_outlets, open_fleet
from cockpit.link.layout import checked_panel
from cockpit.workbench.calibration.jigs import Jig, jig_for
from cockpit.workbench.calibration.page import CalibrationPage, bare
from cockpit.workbench.terminal import is_live, quiet_terminal, show_live
from cockpit.workbench.widgets import Widgets
from panels import Mistake, Panel, shipped_panels
from panels.loading import panel_path
from panels.mistake import named


def calibrate(
    panel_name: str, needles: Sequence[str], marks: Sequence[float], ports: Sequence[str]
) -> str:
    """Gives what was done, in words."""
    path = panel_path(panel_name)
    if path.resolve() in [shipped.resolve() for shipped in shipped_panels().values()]:
        remedy = f"Start your own with: cockpit new mine.yaml --from {path.stem}"
        raise Mistake(f"a shipped panel is never changed. {remedy}")
    panel, clock = checked_panel(path), WallClock()
    jigs = _jigs(panel, needles, marks)
    outlets = find_outlets(panel, ports, clock)
    for name, jig in list(jigs.items()):
        if not outlets[board := panel.board_of(jig.instrument.output)].is_chosen:
            del jigs[name]
            if needles or not jigs:
                remedy = "Give its port with --port, or adopt it with `cockpit flash`."
                raise Mistake(f"the board '{board}' is not adopted. {remedy}")
    terminal = quiet_terminal()
    if not is_live(terminal):
        raise Mistake("calibrating needs a terminal. Run it with no pipe or redirection.")
    with open_fleet(bare(panel), outlets, clock) as fleet:
        page = CalibrationPage(path, panel, jigs, marks, fleet, Widgets(terminal))
        show_live(terminal, page)
    outcomes = "\n".join(page.outcomes)
    if page.has_failed:
        raise Mistake(outcomes)
    return outcomes or "No needle was finished, so nothing was saved."


def _jigs(panel: Panel, needles: Sequence[str], marks: Sequence[float]) -> dict[str, Jig]:
    jigs = {name: jig for name, one in panel.instruments.items() if (jig := jig_for(one))}
    if not jigs:
        raise Mistake(f"the panel '{panel.name}' has no needle with an `output`.")
    if needles:
        jigs = {(name := named("wired needle", one, jigs)): jigs[name] for one in needles}
    if marks and len(jigs) > 1:
        raise Mistake(
            f"--marks is for one needle. After the panel, name one of: {', '.join(jigs)}."
        )
    for name, jig in jigs.items():
        if marks and len(jig.marks([])) == 1:
            raise Mistake(
                f"'{name}' makes whole turns, so only its zero is set. Leave out --marks."
            )
        low, *_, high = jig.dial.values
        if not all(low <= mark <= high for mark in marks):
            raise Mistake(f"--marks must be on the dial of '{name}', from {low:g} to {high:g}.")
    return jigs
