import pytest


def test_direct_hit_destroys_a_ship_that_has_sustained_damage(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Direct Hit"])
    hacan = scene.seat("hacan", units={"102": "dreadnought"})
    scene.dice(10, 1, 1)

    sol.attack("102", with_="2 cruisers")
    hacan.sustain("dreadnought")
    sol.play("Direct Hit")

    assert hacan.units("102") == {}
    assert sol.topic == "end_turn"


@pytest.mark.parametrize(("boosted", "survivors"), [(True, {}), (False, {"destroyer": 1})])
def test_morale_boost_adds_one_to_the_rolls_of_a_round(scene, boosted, survivors):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Morale Boost"])
    hacan = scene.seat("hacan", units={"102": "destroyer"})
    scene.dice(6, 1)

    sol.attack("102", with_="cruiser")
    sol.play("Morale Boost") if boosted else sol.decline()

    assert hacan.units("102") == survivors
