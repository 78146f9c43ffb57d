from itertools import product

import pytest

from engine.hexes import CENTRE, SPIRAL, axial, distance, neighbours, ring


def test_rings_are_numbered_from_one_and_grow_by_six():
    assert ring(0) == (CENTRE,)
    assert ring(1) == ("101", "102", "103", "104", "105", "106")
    assert [len(ring(radius)) for radius in range(6)] == [1, 6, 12, 18, 24, 0]


def test_the_spiral_runs_outward_ring_by_ring():
    assert sum((ring(radius) for radius in range(5)), ()) == SPIRAL
    assert list(SPIRAL) == sorted(SPIRAL)


@pytest.mark.parametrize("radius", [1, 2, 3, 4])
def test_a_ring_starts_due_north_and_closes(radius):
    positions = ring(radius)

    assert axial(positions[0]) == (0, -radius)
    assert all(positions[place - 1] in neighbours(position) for place, position in enumerate(positions))


def test_neighbours_run_clockwise_from_north():
    assert neighbours(CENTRE) == ring(1)
    assert neighbours("101") == ("201", "202", "102", "000", "106", "212")


def test_the_rim_has_fewer_neighbours():
    assert neighbours("401") == ("402", "301", "424")


@pytest.mark.parametrize("label", ["900", "107", "501", ""])
def test_a_label_off_the_grid_has_no_neighbours(label):
    assert neighbours(label) == ()


def test_neighbours_are_exactly_the_positions_one_step_away():
    for a, b in product(SPIRAL, repeat=2):
        assert (b in neighbours(a)) is (distance(a, b) == 1)


@pytest.mark.parametrize(
    ("a", "b", "steps"), [("301", "301", 0), ("301", "304", 3), ("301", "310", 6), ("301", "102", 3)]
)
def test_distance_is_the_same_both_ways(a, b, steps):
    assert distance(a, b) == distance(b, a) == steps
