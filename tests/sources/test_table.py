import pytest

from cockpit.config import config_folder
from cockpit.sources.schemes import source_at
from panels import Mistake
from tests.sources.test_flightgear import AIRSPEED, tell


def test_the_table_in_the_config_folder_adds_replaces_and_removes(clock, shown):
    (config_folder() / "simulators.yaml").write_text("""
        Readings:
          rocket_reserve_pct: {FlightGear: {name: [/fuel/left, /fuel/right], times: 100, plus: 1}}
          low_altitude: {flightgear: {name: /agl, times: -1, above: -130}}
          airspeed_kmh: {flightgear: /glider/kmh}
          crashed: {flightgear: None}
          load_g: {xplane: sim/other}
    """)
    source = source_at("flightgear://", clock)
    told = {"/fuel/left": 0.2, "/fuel/right": 0.4, "/agl": 100, "/glider/kmh": 92.6, AIRSPEED: 7}
    tell(source, {**told, "/sim/crashed": "true", "/accelerations/pilot-g": 2})
    now = shown(source)
    assert (now.rocket_reserve_pct, now.low_altitude, now.load_g) == (41, 1, 2)
    assert (round(now.airspeed_kt, 2), now.get("crashed")) == (50, None)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("altitude: {xplane: a}", "Did you mean 'altitude_m'"),
        ("load_g: {msfs: a}", "Use one of: flightgear, xplane"),
        ("load_g: {xplane: {name: a, factor: 2}}", "Use one of: name, times, plus, above"),
        ("load_g: {xplane: {times: 2}}", "`name` is missing"),
        ("load_g: {xplane: sim/a[0]}", "put quotes round"),
        ("load_g: {xplane: []}", "from 1 to 4 names"),
        ("load_g: {xplane: {name: a, times: two}}", "expected a number"),
        ("load_g: {flightgear: '</node>%n'}", "letters, digits and"),
    ],
)
def test_a_mistake_gives_its_file_and_line(clock, write, entry, words):
    path = write(f"readings:\n  {entry}")
    with pytest.raises(Mistake, match=f"file.yaml:2: .*{words}"):
        source_at(f"xplane://?table={path}", clock)
