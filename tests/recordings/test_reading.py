import gzip
import random
import re
import signal
import tracemalloc
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cockpit.columns import AT
from cockpit.loop import Step
from cockpit.recordings import recording
from cockpit.recordings.recorder import Recorder
from cockpit.recordings.recording import Recording
from flight import STEP_S, Controls, Readings
from panels import Mistake
from tests.running import Running, wait_for


def rows_of(path):
    with closing(Recording(path)) as opened:
        return np.vstack([opened.rows(page) for page in range(len(opened))])


@pytest.fixture(scope="module")
def text(landing):
    """Several pages of it."""
    return "".join(landing.read_text().splitlines(keepends=True)[:400])


def german(text):
    return text.replace(",", ";").replace(".", ",")


def quoted(text):
    return re.sub("[^;\n]+", r'"\g<0>"', german(text)).replace(";", ",")


SAVED_AS = {
    "semicolons": lambda text: text.replace(",", ";"),
    "decimal commas": german,
    "decimal commas in quotes": quoted,
    "tabs": lambda text: german(text).replace(";", "\t"),
    "spaces": lambda text: text.replace(",", " , "),
    "a mark, and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "capitals": str.upper,
    "empty rows": lambda text: "\n" + text.replace("\n", "\n\n,,,\n \n"),
    "pages of empty rows": lambda text: text.replace("\n", "\n" + ",,\n" * 30_000, 2),
    "no last line end": str.rstrip,
    "a title": lambda text: f"sep=;\nMy flight\n{german(text)}",
    "empty columns": lambda text: text.replace("\n", ",,\n"),
    "a column of notes": lambda text: text.replace("\n", ',"so, so. Né"\n'),
    "zeros from a power cut": lambda text: text + "\0" * 100_000,
    "true minus signs": lambda text: text.replace("-", "−"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_is_the_same_however_it_was_saved(text, write, way):
    clean = rows_of(write(text, "clean.csv"))
    assert clean.shape == (399, len(AT))
    np.testing.assert_array_equal(rows_of(write(SAVED_AS[way](text), "saved.csv")), clean)


def test_columns_may_be_missing_or_in_any_order(write):
    [row] = rows_of(write("airspeed_kt,gear_contact,time_s,roll_deg\n100,TRUE,1.5E+00,", "a.csv"))
    present = {name: round(row[at], 1) for name, at in AT.items() if not np.isnan(row[at])}
    speeds = {"airspeed_kt": 100, "airspeed_mph": 115.1, "airspeed_kmh": 185.2}
    assert present == {"time_s": 1.5, "gear_contact": 1, **speeds}


@pytest.mark.parametrize(("name", "pack"), [("a.csv", bytes), ("a.csv.gz", gzip.compress)])
def test_a_file_that_is_cut_anywhere_gives_its_whole_rows(text, write, name, pack):
    clean, content = rows_of(write(text, "clean.csv")), pack(text.encode())
    for cut in random.Random(8).sample(range(len(content) // 10, len(content)), 12):
        rows = rows_of(write(content[:cut], name))
        assert len(rows) == pytest.approx(len(clean) * cut / len(content), abs=25)
        np.testing.assert_array_equal(rows[:, :-1], clean[: len(rows), :-1])


def test_pages_of_a_gzipped_file_can_be_read_in_any_order(text, write):
    with closing(Recording(write(gzip.compress(text.encode()), "a.gz"))) as opened:
        backwards = [opened.rows(page) for page in reversed(range(len(opened)))]
    assert len(backwards) > 2
    np.testing.assert_array_equal(np.vstack(backwards[::-1]), rows_of(write(text, "a.csv")))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", ":1: there is no column time_s"),
        ("time,altitude_ft\n0,0", ":1: there is no column time_s"),
        ("time_s,height\n0,0", ":1: no column is a reading"),
        ("time_s,load_g,LOAD_G\n0,0,0", ":1: there are two columns load_g"),
        ("\ntime_s,load_g\n\n", ":2: there is no row"),
        ("time_s,load_g\n0,1\n\n1,#DIV/0!", ":4: load_g is '#DIV/0!'. Write a plain number"),
        ("time_s;load_g\n0,5;1\n1,5;01. Mai", ":3: load_g is '01. Mai'"),
        ("time_s;altitude_ft\n0,5;1\n1,5;1.234", ":3: altitude_ft is '1.234'.* such as 1234,5"),
        ('time_s,altitude_ft\n0.5,1\n1.5,"1,234"', ":3: altitude_ft is '1,234'"),
        ('time_s,altitude_ft\n0,900\n10,"3,000"', ":3: '3,000' can be read in two ways"),
        ("time_s;altitude_ft\n0;900\n10;3.000", ":3: '3.000' can be read in two ways"),
        ('time_s,load_g,note\n0,1,\n1,1,"oops\n2,1,\n', ":3: a quote .* is not closed"),
        ("time_s,load_g\n0,5,1,5", ":2: this row has more cells"),
        ("time_s,pitch_deg\n0,12345", ":2: pitch_deg: 12,345 is far out of .* -90 to 90"),
        ("time_s,pitch_deg\n0,inf", ":2: pitch_deg: it is no number"),
        ("time_s,load_g\n0,1\n,1", ":3: this row has no time_s"),
        ("time_s,load_g\n0,1\nnan,1", ":3: this row has no time_s"),
        ("time_s,load_g\n0,1\n2,1\n1,1", ":3: the time goes back"),
        pytest.param("time_s,load_g\n0,1\n" + "9" * 10**6, ":3: this line is over", id="long"),
        (b"PK\3\4....", ":1: this is a workbook"),
        pytest.param(gzip.compress(b"time_s"), ":1: this is gzipped", id="gzipped"),
        ("time_s,load_g\n0,1".encode("utf-16"), ":1: this is not UTF-8"),
    ],
)
def test_a_mistake_gives_its_line_and_cause(write, content, words):
    with pytest.raises(Mistake, match=f"a.csv{words}"):
        rows_of(write(content, "a.csv"))


def test_a_time_that_goes_back_is_found_on_any_line(text, write):
    lines = text.splitlines(keepends=True)
    for at in range(100, 130):  # which takes in the end of a page
        swapped = [*lines[:at], lines[at + 1], lines[at], *lines[at + 2 :]]
        with pytest.raises(Mistake, match=f":{at + 1}: the time goes back"):
            rows_of(write("".join(swapped), "a.csv"))


def test_a_file_that_unpacks_beyond_the_limit_or_not_at_all_is_refused(text, write, monkeypatch):
    with pytest.raises(Mistake, match="is not gzipped"):
        Recording(write(text, "a.csv.gz"))
    monkeypatch.setattr(recording, "MOST_GB", 1e-4)
    with pytest.raises(Mistake, match="over the limit"):
        Recording(write(gzip.compress(text.encode()), "a.csv.gz"))


def test_any_text_is_read_or_refused(write):
    @given(st.sampled_from([",", ";"]), st.text('0019.,,;;"e-\n\n\r \0', max_size=30))
    def try_one(separator, body):
        try:
            rows = rows_of(write(f"time_s{separator}pitch_deg\n{body}", "a.csv"))
        except Mistake as mistake:
            assert re.search(r"a\.csv:\d+: ", str(mistake))  # noqa: PT017
        else:
            assert (np.diff(rows[:, 0]) >= 0).all()
            assert not (abs(rows[:, AT["pitch_deg"]]) > 90).any()

    try_one()


def test_memory_does_not_grow_with_the_length(text, write):
    header, row, *_ = text.splitlines(keepends=True)
    cells = row.partition(",")[2]
    path = write(header + "".join(f"{second},{cells}" for second in range(36_001)), "long.csv")
    tracemalloc.start()
    with closing(Recording(path)) as opened:
        rows = opened.rows(opened.page_at(18_000))
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (opened.end_s, 18_000 in rows[:, 0]) == (36_000, True)
    assert peak_bytes < 2e6 < path.stat().st_size / 3


@pytest.mark.parametrize("name", ["killed.csv", "killed.csv.gz"])
def test_a_killed_flight_loses_under_a_second(tmp_path, name):
    def on_disk_s():
        try:
            return rows_of(path)[-1, 0]
        except Mistake:
            return 0

    with closing(Recorder(path := tmp_path / name)) as recorder:
        for step in range(1, 1500):
            recorder.show(Step(step * STEP_S, Controls(), Readings(altitude_ft=step)))
            if step % 97 == 0:  # what is on disk while it is still open is all that a kill leaves
                assert wait_for(lambda step=step: on_disk_s() > step * STEP_S - 0.5)


def test_a_recording_is_whole_after_a_real_kill(tmp_path):
    with Running(path := tmp_path / "killed.csv", "--demo") as flight:
        seen_s = wait_for(lambda: flight.latest("time_s"))
        flight.process.send_signal(signal.SIGKILL)
    assert rows_of(path)[-1, 0] >= seen_s
