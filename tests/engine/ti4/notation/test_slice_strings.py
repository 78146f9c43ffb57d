import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.ti4 import BASE_BOX
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.ti4.galaxy import pile
from engine.ti4.notation.slices import read_slices, write_slices
from engine.ti4.slices import Slice


@given(
    st.permutations(pile(BASE_BOX, "blue") + pile(BASE_BOX, "red")),
    st.integers(1, 6),
    st.sampled_from([";", "|", "\n", "\r\n", " | ", ";\n", " "]),
    st.sampled_from([",", ", ", " "]),
)
def test_slices_read_back_whatever_the_separators(numbers, count, between, within):
    slices = [Slice(*numbers[start : start + 5]) for start in range(0, 5 * count, 5)]

    assert read_slices(BASE_BOX, write_slices(slices).replace(",", within).replace("|", between)) == slices


@given(st.text(max_size=30) | st.text("12349A,;| ", max_size=30))
def test_any_text_is_read_or_refused(text):
    try:
        slices = read_slices(BASE_BOX, f"19,20,21,22,{text}")
    except Refusal:
        return

    assert read_slices(BASE_BOX, write_slices(slices)) == slices


@pytest.mark.parametrize(
    ("string", "problem"),
    [
        (";", "no slices"),
        ("19,20,21,22,23;24,25,26,27", "`24,25,26,27` in slice 2: a slice has five tiles, not 4"),
        ("19,20,21,22,23;24,25,26,27,19", "`19` in slice 2: the box has that tile once, and it is in slice 1 too"),
        ("19,20,21,22,18", "`18` in slice 1"),
        ("19,20,21,22,1", "`1` in slice 1"),
        ("19,20,21,22,85A", "`85A` in slice 1"),
        ("19,20,21,22,65", "`65` in slice 1: the base game has no such tile"),
        ("19," * 400, "the most is 1000"),
    ],
)
def test_a_bad_slice_is_named(string, problem):
    with pytest.raises(Refusal) as refusal:
        read_slices(BASE_BOX, string)

    assert problem in Wording()(refusal.value.reason)
