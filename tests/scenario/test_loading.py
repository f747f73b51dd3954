import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cockpit.scenario.loading import Choices, Cue, load_scenario
from flight import STARTS, Aircraft, Controls, Simulator, Tuning, World
from panels import Mistake


def load(option, path):
    return load_scenario(Choices(**{option: path if option == "script" else str(path)}))


def test_a_world_and_an_aircraft_change_only_what_they_name(write):
    world = write("BASED_ON: Ice\r\ngravity: -30\r\n", "europa.yaml")
    assert load("world", world).settings.world == World("europa", -30, 6000, 20000, "ice")
    aircraft = write("name: Moth\nbased_on: spare\narcade: {grip_per_s: 1, ground_assist_m: off}")
    tuning = Tuning(grip_per_s=1, ground_assist_m=0, throttle_floor=0.35)
    assert load("aircraft", aircraft).settings.aircraft == Aircraft("Moth", 350, 1, tuning)


def test_a_whole_number_may_have_an_exponent_or_a_leading_zero(write):
    world = load("world", write("{sea_level_density: 2e3, gravity: -030}")).settings.world
    assert (world.sea_level_density, world.gravity) == (2000, -30)


def test_a_script_finds_files_beside_it(write):
    write("engine_coefficient: 900", "racer.yaml")
    settings = load("script", write("{aircraft: racer.yaml, world: Thin, mode: advanced}")).settings
    assert (settings.aircraft.engine_coefficient, settings.world.name) == (900, "thin")
    assert not settings.beginner


@pytest.mark.parametrize(
    ("start", "place", "altitude_ft"),
    [
        ("approach", "approach", 600),
        ("{altitude_ft: 90}", "air", 90),
        ("{east_m: 0}", "runway", None),
    ],
)
def test_a_start_may_be_short(write, start, place, altitude_ft):
    found = load("script", write(f"start: {start}")).settings.start
    assert (found.north_m, found.altitude_ft) == (STARTS[place].north_m, altitude_ft)


def test_events_become_cues_in_order_of_time(write):
    script = write("""
        events:
          - {at: 9, eject: yes, flaps: off, reset: no}
          - {at: 2.5, Damage: Wing, times: 2, roll: -1}
    """)
    assert load("script", script).cues == [
        Cue(2.5, ["damage_wing", "damage_wing"], {"roll": -1}),
        Cue(9, ["eject"], {"flaps": False}),
    ]


@pytest.mark.parametrize(
    ("option", "text", "line", "words"),
    [
        ("script", "events:\n- {at: 0}\n- {at: 1, throtle: 1}", 3, "Did you mean 'throttle'?"),
        ("script", "events:\n- at: 1\n  throttle: 80", 3, "must be at most 1, not 80"),
        ("script", "events:\n- {pitch: 1}", 2, "`at` is missing"),
        ("script", "events:\n- {at: -1}", 2, "at least 0"),
        ("script", "events:\n- {at: .nan}", 2, "expected a number"),
        ("script", "events:\n- {at: 1, flaps: half}", 2, "true or false"),
        ("script", "events:\n- {at: 1, damage: tail}", 2, "engine, wing, control, rudder, hit"),
        ("script", "events:\n- {at: 1, times: 3}", 2, "only with `damage`"),
        ("script", "events: {at: 1}", 1, "expected a list"),
        ("script", "start:\n  place: runway\n  altitude_ft: 900", 3, "it starts parked"),
        ("script", "start: {place: air, heading_deg: 400}", 1, "at most 360"),
        ("script", "start:\n  altitude_ft: 3,000", 2, "Write 1000, not 1,000"),
        ("script", "start: moon", 1, "runway, air, approach, sky-strip"),
        ("script", "\nworld: mars", 2, "one of: earth, quari"),
        ("script", "\naircraft: gone.yaml", 2, "there is no aircraft"),
        ("script", "# nothing", 1, "empty"),
        ("world", "name: Mars\ngravity: 18", 2, "from -100 to -15, not '18'"),
        ("world", "gravity: -18.5", 1, "The usual value is -48"),
        ("world", "", 1, "describes no world"),
        ("aircraft", "\nspeed_factor: 3", 2, "1, 2 or 4"),
        ("aircraft", "arcade:\n  grip: 1", 2, "grip_per_s"),
        ("aircraft", "arcade:\n  gravity_mps2: off", 2, "at least 1"),
    ],
)
def test_a_mistake_names_its_file_and_line(write, option, text, line, words):
    path = write(text)
    with pytest.raises(Mistake) as mistake:
        load(option, path)
    assert str(mistake.value).startswith(f"{path}:{line}: ")
    assert words in str(mistake.value)


KEYS = ("start", "place", "events", "at", "damage", "times", "altitude_ft", "world", "arcade")
MORE_KEYS = ("gravity", "speed_factor", "grip_per_s", "name", "mode", *Controls._fields[:6])
WORDS = ("air", "hit", "ice", "off", "0", "1", "-20", "2000", "1e999", "", "~", "[]")
documents = st.recursive(
    st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=2).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(st.sampled_from(KEYS + MORE_KEYS), inner, max_size=3).map(
            lambda entries: (
                "{" + ", ".join(f"{key}: {value}" for key, value in entries.items()) + "}"
            )
        )
    ),
)


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["script", "aircraft", "world"]), documents)
def test_any_file_either_flies_or_is_refused_by_name(write, option, text):
    path = write(text)
    try:
        outcome = Simulator(load(option, path).settings).step(Controls()).pilot_aboard
    except Mistake as mistake:
        outcome = str(mistake).startswith(f"{path}:1: ")
    assert outcome


@pytest.mark.parametrize(("written", "brakes"), [("True", 1), ("off", 0), ("0.4", 0.4)])
def test_brakes_are_on_off_or_in_between(write, written, brakes):
    _, cues = load_scenario(Choices(script=write(f"events: [{{at: 0, brakes: {written}}}]")))
    assert cues[0].positions == {"brakes": brakes}
