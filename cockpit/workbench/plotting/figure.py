"""The page: the track and the touch-downs on the left, and curves against time on the right."""

import io
import logging
import math
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np

from cockpit.arrivals import Arrival
from cockpit.extras import needing
from cockpit.recordings.times import in_minutes
from cockpit.screen.paint.lettering import TYPEFACE
from cockpit.workbench.plotting.digest import Digest
from flight import airfield

with needing("matplotlib", "cockpit plot"):
    import matplotlib
    from matplotlib import font_manager, ticker
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

INK, FAINT, RULE = "#22272b", "#7b8288", "#e4e2da"
BLUE, AMBER, GREEN, RED = "#2a6fb0", "#e0921a", "#2f9158", "#d23c2e"
STYLE: dict[Any, Any] = {
    "font.size": 11,
    "text.color": INK,
    "text.parse_math": False,  # a file's name is only text
    "axes.edgecolor": RULE,
    "axes.grid": True,
    "axes.titlelocation": "left",
    "axes.titlesize": 12.5,
    "axes.formatter.useoffset": False,
    "grid.color": RULE,
    "grid.linewidth": 0.7,
    "lines.linewidth": 1.4,
    "xtick.color": RULE,
    "ytick.color": RULE,
    "xtick.labelcolor": FAINT,
    "ytick.labelcolor": FAINT,
}
# By title: each curve's column, and its colour.
CHARTS = {
    "Altitude, ft": {"altitude_ft": BLUE},
    "Airspeed, mph": {"airspeed_mph": BLUE},
    "Climb, ft/min": {"vertical_speed_fpm": BLUE},
    "Stick and rudder": {"control_rudder": GREEN, "control_roll": AMBER, "control_pitch": BLUE},
    "Levers": {"control_brakes": RED, "control_flaps": AMBER, "control_throttle": BLUE},
}
TICKS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600)
AXIS_LETTERS = 90  # that fit along the axis of time
MOST_LISTED = 6
HEADINGS = ("", "Time", "Sink, ft/min", "Bank", "mph", "")
HEADINGS_AT = (0, 0.07, 0.21, 0.41, 0.52, 0.62)


def drawn(digest: Digest, title: str, kind: str, signature: str) -> bytes:
    """`kind` is png, svg or pdf."""
    logging.getLogger("matplotlib").setLevel(logging.ERROR)  # it remarks on the typeface's weight
    warnings.filterwarnings("ignore", "Glyph .* missing")
    font_manager.fontManager.addfont(TYPEFACE)
    typefaces = [font_manager.FontProperties(fname=TYPEFACE).get_name(), "DejaVu Sans"]
    with matplotlib.rc_context({**STYLE, "font.family": typefaces}):
        figure = Figure(figsize=(16, 9))
        figure.text(0.045, 0.945, title, size=20)
        _draw_track(figure.add_axes((0.045, 0.3, 0.35, 0.585)), digest)
        _list_arrivals(figure.add_axes((0.045, 0.03, 0.35, 0.19)), digest.arrivals)
        places = {"left": 0.46, "right": 0.975, "bottom": 0.05, "top": 0.885, "hspace": 0.33}
        charts = figure.subplots(len(CHARTS), sharex=True, gridspec_kw=places)
        for chart, (name, curves) in zip(charts, CHARTS.items(), strict=True):
            _draw_curves(chart, digest, name, curves)
        _mark_time(charts[0], digest)
        picture = io.BytesIO()
        figure.savefig(picture, format=kind, dpi=120, metadata={"Creator": signature})
        return picture.getvalue()


def _draw_curves(chart: Axes, digest: Digest, title: str, curves: Mapping[str, str]) -> None:
    chart.set_title(title)
    chart.yaxis.set_major_formatter(lambda value, _: f"{value:z,.10g}".replace("-", "−"))
    chart.yaxis.set_major_locator(ticker.MaxNLocator(4, steps=[1, 2, 5, 10]))
    for name, colour in curves.items():
        if np.isfinite(values := digest.curve(name)).any():
            chart.plot(digest.curve("time_s"), values, color=colour, label=name.partition("_")[2])
    if not chart.lines:
        _say(chart, "Not recorded")
        chart.set_yticks([])
        return
    if len(digest.middles("time_s")) == 1:  # which makes no line
        for line in chart.lines:
            line.set_marker("o")
    if "control_throttle" in curves:
        chart.set_ylim(-0.05, 1.05)
    if len(curves) > 1:
        chart.legend(
            loc="lower right", bbox_to_anchor=(1, 0.94), ncols=3, frameon=False, reverse=True
        )
    for arrival in digest.arrivals:
        chart.axvline(
            arrival.time_s, color=_colour(arrival), zorder=1.8, linewidth=0.9, dashes=(4, 3)
        )


def _mark_time(chart: Axes, digest: Digest) -> None:
    from_s, to_s = digest.stretch
    least_s = (to_s - from_s) * (len(in_minutes(to_s)) + 3) / AXIS_LETTERS
    tick_s = next((tick_s for tick_s in TICKS_S if tick_s >= least_s), least_s)
    chart.set_xlim(from_s, max(to_s, from_s + 1))
    chart.xaxis.set_major_locator(ticker.MultipleLocator(tick_s))
    chart.xaxis.set_major_formatter(lambda time_s, _: in_minutes(time_s))
    for number, arrival in enumerate(digest.arrivals[:MOST_LISTED], 1):
        _badge(
            chart, number, arrival, (arrival.time_s, 0.87), transform=chart.get_xaxis_transform()
        )


def _draw_track(chart: Axes, digest: Digest) -> None:
    east_km, north_km = (digest.middles(name) / 1000 for name in ("east_m", "north_m"))
    if not (is_known := np.isfinite(east_km + north_km)).any():
        chart.set(title="Track", xticks=[], yticks=[])
        _say(chart, "Not recorded")
        return
    how = "reckoned from speed and direction" if digest.is_reckoned else "from the runway"
    chart.set_title(f"Track, in km {how}. North is up.")
    chart.set_aspect("equal", adjustable="datalim")
    if not digest.is_reckoned:
        half_km = airfield.RUNWAY_LENGTH_M / 2000
        chart.plot((0, 0), (-half_km, half_km), color="#c9c6ba", linewidth=8, solid_capstyle="butt")
    times_s = digest.middles("time_s")
    chart.plot(east_km, north_km, color=BLUE)
    start_km = east_km[is_known][0], north_km[is_known][0]
    chart.plot(*start_km, "o", color=BLUE, markerfacecolor="white")
    chart.annotate("start", start_km, (8, -3), textcoords="offset points", color=FAINT)
    for number, arrival in enumerate(digest.arrivals[:MOST_LISTED], 1):
        at = abs(times_s - arrival.time_s).argmin()
        if is_known[at]:
            _badge(chart, number, arrival, (east_km[at], north_km[at]))


def _list_arrivals(table: Axes, arrivals: list[Arrival]) -> None:
    table.set_axis_off()
    some = f"the first {MOST_LISTED} of " * (len(arrivals) > MOST_LISTED)
    table.set_title(f"Touch-downs: {some}{len(arrivals) or 'none'}")
    lines = [HEADINGS, *map(_cells, arrivals[:MOST_LISTED])] if arrivals else []
    for number, cells in enumerate(lines):
        height = 0.92 - number / (MOST_LISTED + 1)
        for across, cell in zip(HEADINGS_AT, cells, strict=True):
            table.text(across, height, cell, color=INK if number else FAINT, va="center")
        if number:
            _badge(table, number, arrivals[number - 1], (0.02, height))


def _cells(arrival: Arrival) -> tuple[str, ...]:
    before = arrival.before
    figures = max(-before.vertical_speed_fpm, 0), abs(before.roll_deg), before.airspeed_mph
    sink, bank, speed = (
        f"{figure:,.0f}{unit}" if math.isfinite(figure) else "–"
        for figure, unit in zip(figures, ("", "°", ""), strict=True)
    )
    return "", in_minutes(arrival.time_s), sink, bank, speed, arrival.in_words


def _badge(
    chart: Axes, number: int, arrival: Arrival, place: tuple[float, float], **more: object
) -> None:
    disc = {"boxstyle": "circle,pad=0.2", "facecolor": _colour(arrival), "linewidth": 0}
    style = {"color": "white", "size": 9, "ha": "center", "va": "center_baseline", **more}
    chart.text(*place, str(number), style, bbox=disc)


def _colour(arrival: Arrival) -> str:
    return RED if arrival.is_crash else GREEN


def _say(chart: Axes, words: str) -> None:
    chart.text(0.5, 0.5, words, color=FAINT, ha="center", va="center", transform=chart.transAxes)
