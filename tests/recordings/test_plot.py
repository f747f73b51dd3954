import re
from contextlib import closing
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from cockpit.recordings.recording import Recording
from cockpit.workbench.plotting.digest import WANTED, Digest


def digest_of(path, from_s=None):
    with closing(Recording(path, WANTED)) as opened:
        return Digest(opened, opened.stretch(from_s, None))


def test_a_landing_is_drawn_with_its_touch_down(run, landing, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, said = run("plot", landing)
    assert status == 0
    assert re.fullmatch(r"Wrote landing.png: 0:00 to 0:\d\d, with 1 touch-down.\n", said)
    pixels = pygame.surfarray.array3d(pygame.image.load("landing.png"))
    across, down = np.nonzero((pixels[890:, 130:270] == (0x2A, 0x6F, 0xB0)).all(axis=2))
    assert np.corrcoef(across, down)[0, 1] > 0.9  # the altitude falls

    [arrival] = digest_of(landing).arrivals
    assert (arrival.surface, arrival.is_crash) == ("the runway", False)
    assert -800 < arrival.before.vertical_speed_fpm < -200


def test_bounces_are_one_touch_down_and_a_crash_is_another(write):
    down = {*range(100), 3000, 3020, *range(3040, 4000)}
    lines = (f"{at / 10},{at in down},{at >= 9000},-{at % 1000 + 7}\n" for at in range(9100))
    path = write("time_s,gear_contact,crashed,vertical_speed_fpm\n" + "".join(lines), "a.csv")
    found = [(one.time_s, one.in_words) for one in digest_of(path).arrivals]
    assert found == [(300, "On the ground, with 2 bounces"), (900, "Crashed on the ground")]
    assert len(digest_of(path, from_s=350).arrivals) == 1


def test_the_briefest_peak_of_a_long_flight_is_kept(write):
    lines = (f"{at},{9999 if at == 31_415 else 100}\n" for at in range(60_000))
    curve = digest_of(write("time_s,altitude_ft\n" + "".join(lines), "a.csv")).curve("altitude_ft")
    assert (curve.min(), curve.max(), len(curve)) == (100, 9999, 40_000)


def test_no_line_joins_one_flight_to_the_next(write):
    lines = (f"{at / 50},{at % 500},0,{at % 500}\n" for at in range(1000))
    digest = digest_of(write("time_s,north_m,east_m,altitude_ft\n" + "".join(lines), "a.csv"))
    assert np.nanmin(np.diff(digest.curve("altitude_ft"))) == 0
    assert np.isnan(digest.middles("north_m")).sum() == 1


def test_a_track_is_reckoned_where_there_are_no_positions(write):
    lines = (f"{at},360,{90 * (at > 10)},{at > 30}\n" for at in range(41))
    digest = digest_of(
        write("time_s,ground_speed_kmh,track_deg,paused\n" + "".join(lines), "a.csv")
    )
    ends_m = digest.middles("north_m")[-1], digest.middles("east_m")[-1]
    assert (digest.is_reckoned, ends_m) == (True, pytest.approx((1000, 2000), abs=0.1))


@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
def test_it_replaces_its_own_picture_and_no_other(run, write, kind):
    path, output = write("time_s,load_g\n0,1", "<a>$\\b$ -->.csv"), write("", f"out.{kind}")
    assert [run("plot", path, "-o", output)[0] for _ in range(2)] == [0, 0]
    if kind == "svg":
        assert ElementTree.parse(output).getroot().tag.endswith("svg")
    output.write_text("precious")
    assert (run("plot", path, "-o", output)[0], output.read_text()) == (2, "precious")
