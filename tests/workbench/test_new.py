"""`cockpit new`"""

from urllib.request import urlopen

import pytest

from panels import load_panel, shipped_panels


@pytest.mark.parametrize("original", shipped_panels())
def test_a_copy_has_its_own_name_all_the_comments_and_a_schema(run, tmp_path, original):
    assert run("new", tmp_path / "Höhe: #1", "--from", original.upper())[0] == 0
    path = tmp_path / "Höhe: #1.yaml"
    assert load_panel(path) == load_panel(original).model_copy(update={"name": "Höhe: #1"})
    first, *rest = path.read_text().splitlines()
    assert len({*rest} - {*shipped_panels()[original].read_text().splitlines()}) == 1
    with urlopen(first.removeprefix("# yaml-language-server: $schema=")) as schema:
        assert b"airspeed_mph" in schema.read()


def test_nothing_is_replaced(run, write):
    status, said = run("new", path := write("a year's work"))
    assert (status, "is there already" in said, path.read_text()) == (2, True, "a year's work")
