import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cockpit.splicing import put


@pytest.mark.parametrize(
    ("before", "keys", "value", "after"),
    [
        ("é😀:  1   # x\nB:   2 # y", ["b"], "3", "é😀:  1   # x\nB:   3 # y"),
        ("a: { b: 1 }  # x", ["a", "c"], ["1", "2"], "a: { b: 1, c: [1, 2] }  # x"),
        ("a: {b: 1,  # x\n  }", ["a", "c"], "2", "a: {b: 1, c: 2,  # x\n  }"),
        ("a:\r\n   b: 1 # x\r\n", ["a", "c"], "2", "a:\r\n   b: 1 # x\r\n   c: 2\r\n"),
        ("a:\n  b:\n  - 1\n", ["a", "c"], "2", "a:\n  c: 2\n  b:\n  - 1\n"),
        ("a:  # x\nb: 1", ["a"], "2", "a: 2  # x\nb: 1"),
        ("a:\n- 1  # x\n- 2  # y\n", ["a"], ["30", "4"], "a:\n- 30  # x\n- 4  # y\n"),
        ("{0: 0, 1e3: 9}", [1000.0], "8", "{0: 0, 1e3: 8}"),
        ("{0: 0, 100: 9}", [50.0], "4", "{0: 0, 50: 4, 100: 9}"),
        ("0: 0  # x\n100: 9  # y", [50.0], "4", "0: 0  # x\n50: 4\n100: 9  # y"),
        ("a: &d {0: 0}\nb: *d", ["a", 0.0], "1", "a: &d {0: 1}\nb: {0: 0}"),
        ("a: &d {0: 0}\nb: *d\nc: *d", ["b", 0.0], "1", "a: &d {0: 0}\nb: {0: 1}\nc: *d"),
        (
            "a: &m {d: {0: 0}}\nb: {<<: *m, p: 1}",
            ["b", "d", 0.0],
            "1",
            "a: &m {d: {0: 0}}\nb: {<<: *m, p: 1, d: {0: 1}}",
        ),
    ],
)
def test_only_the_value_changes(before, keys, value, after):
    assert put(before, keys, value) == after


LEAVES = st.dictionaries(st.sampled_from("xyz"), st.sampled_from([1, "a b", "#, :"]), min_size=1)


@given(
    st.lists(LEAVES, min_size=1, max_size=2),
    st.lists(st.integers(0, 1), min_size=1, max_size=4),
    st.sampled_from([True, False, None]),
    st.sampled_from("wxyz"),
    st.data(),
)
def test_nothing_else_changes_its_meaning_in_any_style_or_sharing(leaves, uses, style, key, data):
    sections = {f"s{n}": leaves[use % len(leaves)] for n, use in enumerate(uses)}
    section = data.draw(st.sampled_from(sorted(sections)))
    text = yaml.dump(sections, default_flow_style=style, indent=3, width=20)
    changed = {**sections, section: {**sections[section], key: 7}}
    assert yaml.safe_load(put(text, [section, key], "7")) == changed
