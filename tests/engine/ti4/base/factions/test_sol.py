import pytest

from data.ti4 import Phase


def test_orbital_drop_puts_two_infantry_on_a_planet_for_a_strategy_token(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", planets=["Wellon"])

    sol.play("Orbital Drop", "Wellon")

    assert sol.units("Wellon") == {"infantry": 2}
    assert sol.tokens == (3, 3, 1)
    assert sol.topic == "end_turn"


def test_orbital_drop_needs_a_strategy_token(scene):
    sol = scene.seat("sol", tokens=(3, 3, 0))

    assert not sol.can_play("Orbital Drop")


def test_versatile_gives_only_sol_a_third_token(scene):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan")
    scene.start(Phase.STATUS)

    scene.play_on(until="strategy_card")

    assert (sum(sol.tokens), sum(hacan.tokens)) == (11, 10)


@pytest.mark.parametrize(
    ("fleet", "afterwards"),
    [
        ("flagship", {"flagship": 1, "infantry": 1}),
        ("flagship, 12 infantry", {"flagship": 1, "infantry": 12}),
        ("carrier", {"carrier": 1}),
    ],
)
def test_genesis_raises_an_infantry_as_the_status_phase_ends(scene, fleet, afterwards):
    sol = scene.seat("sol", units={"101": fleet})
    scene.start(Phase.STATUS)

    scene.play_on(until="strategy_card")

    assert sol.units("101") == afterwards


@pytest.mark.parametrize(("before", "after"), [(2, 1), (0, 0)])
def test_military_support_brings_infantry_whether_or_not_sol_has_a_token_to_lose(scene, before, after):
    sol = scene.seat("sol", tokens=(3, 3, before))
    hacan = scene.seat("hacan", notes=["military_support/sol"])

    hacan.play("Military Support", "Arretze")

    assert hacan.units("Arretze") == {"infantry": 2}
    assert sol.tokens == (3, 3, after)
    assert "military_support/sol" in sol.sheet.notes


def test_military_support_waits_for_a_turn_of_sol(scene):
    scene.seat("hacan", notes=["military_support/sol"])
    scene.seat("sol")

    assert scene.awaited == {"hacan": "action"}


def test_an_advanced_carrier_takes_six_units_along(scene):
    sol = scene.seat("sol", units={"101": "carrier, 6 infantry"})

    sol.attack("102", with_="carrier, 6 infantry")

    assert sol.units("102") == {"carrier": 1, "infantry": 6}


@pytest.mark.parametrize(("technologies", "left"), [(["Advanced Carrier II"], {"carrier": 1}), ([], {})])
def test_only_the_upgraded_carrier_sustains_damage(scene, technologies, left):
    sol = scene.seat("sol", units={"101": "carrier"}, technologies=technologies)
    scene.seat("hacan", units={"102": "destroyer"})
    scene.dice(10, 10)

    sol.attack("102", with_="carrier")
    scene.play_on()

    assert sol.damaged("102") == left


@pytest.mark.parametrize(("face", "at_home"), [(5, {"infantry": 1}), (4, {})])
def test_upgraded_spec_ops_come_home_on_a_five(scene, face, at_home):
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "dreadnought"})
    sol = scene.seat("sol", units={"Wellon": "infantry"}, technologies=["Spec Ops II"])
    scene.dice(5, face)

    hacan.attack("102", with_="dreadnought")
    hacan.take_suggestion("bombard")
    assert sol.units("Jord") == {}
    hacan.end_turn()

    assert sol.units("Jord") == at_home


def test_military_support_bought_before_the_action_is_played_at_once(scene):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan")

    sol.offer(hacan, give={"military_support/sol": 1})
    hacan.accept(sol)
    hacan.play("Military Support", "Arretze")

    assert hacan.units("Arretze") == {"infantry": 2}
    assert scene.awaited == {"sol": "action"}


def test_military_support_bought_after_the_action_has_to_wait(scene):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan")

    sol.play("Orbital Drop")
    sol.offer(hacan, give={"military_support/sol": 1})
    hacan.accept(sol)

    assert scene.awaited == {"sol": "end_turn"}


def test_military_support_bought_back_is_not_played_twice_in_a_turn(scene):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan", notes=["military_support/sol"])

    hacan.play("Military Support", "Arretze")
    sol.offer(hacan, give={"military_support/sol": 1})
    hacan.accept(sol)

    assert scene.awaited == {"sol": "action"}
