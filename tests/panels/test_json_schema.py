"""An editor that has the schema agrees with the loader."""

import json
import re

import jsonschema
import pytest
from ruamel.yaml import YAML

from panels import shipped_panels
from panels.json_schema import SCHEMA_PATH, schema_text
from tests.panels.test_every_mistake import SOUND
from tests.test_docs import page

SCHEMA = json.loads(SCHEMA_PATH.read_text())
EXAMPLES = re.findall("```yaml\n(.*?)```", page("panels.md") + page("gauges.md"), re.DOTALL)


def complaints(text):
    as_json = json.loads(json.dumps(YAML(typ="safe").load(text)))
    return [error.message for error in jsonschema.Draft7Validator(SCHEMA).iter_errors(as_json)]


def test_the_published_schema_is_current_and_valid():
    assert json.loads(schema_text()) == SCHEMA, "run python -m panels.json_schema"
    jsonschema.Draft7Validator.check_schema(SCHEMA)


def test_the_shipped_panels_and_the_manuals_examples_pass():
    shipped = [path.read_text() for path in shipped_panels().values()]
    for text in *shipped, *EXAMPLES, SOUND, "instruments: {a: {reading: paused}}\ninputs:":
        assert complaints(text) == []


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("airspeed_mph", "wind", "'wind' is not one of ['airspeed_mph'"),
        ("colour", "color", "'color' was unexpected"),
        ("    reading: gear_contact\n", "", "'reading' is a required"),
        ("kind: lamp", "kind: laser", "'laser' is not one of ['servo'"),
        ("kind: lamp, ", "", "'kind' is a required"),
        ("pin: 12", "pin: 12, pulse_us: [900, 2000]", "'pulse_us' was unexpected"),
        ("[4, 5, 6, 7]", "[4, 5, 6]", "too short"),
        ("900, 2100", "900, 2900", "greater than the maximum of 2500"),
        ("pin: A0", "pin: B0", "does not match"),
        ("{0: 0, 100: 90}", "{0: 0}", "enough properties"),
        ("green:", "pink:", "'pink' is not one of"),
    ],
)
def test_a_mistake_gets_one_complaint_that_names_it(right, wrong, words):
    [complaint] = complaints(SOUND.replace(right, wrong))
    assert words in complaint
