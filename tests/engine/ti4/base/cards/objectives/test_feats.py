"""The secret objectives of the action phase."""

import pytest

from tests.actor import id_of
from tests.scene import Scene

GREATEST_SHIP = "Destroy Their Greatest Ship"
DUST = "Turn Their Fleets to Dust"
EXAMPLE = "Make an Example of Their World"


def can_claim(player, objective):
    return f"claim/{id_of(objective)}" in player.asides


@pytest.mark.parametrize(
    ("ship", "dice", "earned"),
    [("flagship", [1, 1], True), ("war sun", [1, 1, 1], True), ("dreadnought", [1], False)],
)
def test_the_greatest_ship_is_a_flagship_or_a_war_sun(scene, ship, dice, earned):
    sol = scene.seat("sol", units={"101": "cruiser"}, secrets=[GREATEST_SHIP])
    scene.seat("muaat", units={"102": f"damaged {ship}"})
    scene.dice(10, *dice)

    sol.attack("102", with_="cruiser")

    assert can_claim(sol, GREATEST_SHIP) is earned
    if earned:
        sol.claim(GREATEST_SHIP)
        assert sol.sheet.points == 1


def test_the_greatest_ship_counts_for_its_opponent_alone_even_if_both_sides_fall(scene):
    sol = scene.seat("sol", units={"101": "damaged flagship"}, secrets=[GREATEST_SHIP])
    muaat = scene.seat("muaat", units={"102": "cruiser"}, secrets=[GREATEST_SHIP])
    winnu = scene.seat("winnu", secrets=[GREATEST_SHIP])
    scene.dice(10, 1, 10)

    sol.attack("102", with_="flagship")

    assert [can_claim(player, GREATEST_SHIP) for player in (sol, muaat, winnu)] == [False, True, False]


def test_the_greatest_ship_can_be_scored_while_the_combat_goes_on(scene):
    sol = scene.seat("sol", units={"101": "cruiser", "103": "cruiser"}, secrets=[GREATEST_SHIP], hand=["Direct Hit"])
    muaat = scene.seat("muaat", units={"102": "flagship, carrier"})
    scene.dice(10, 1, 1, 1)

    sol.attack("102", with_="cruiser from 101")
    sol.decline("announce_retreat")
    muaat.sustain("flagship")
    sol.play("Direct Hit")
    sol.claim(GREATEST_SHIP)

    assert (sol.sheet.points, sol.topic) == (1, "announce_retreat")


def test_a_flagship_removed_for_want_of_fleet_tokens_is_not_destroyed(scene):
    sol = scene.seat("sol", units={"101": "flagship, cruiser"}, tokens=(3, 1, 2))
    muaat = scene.seat("muaat", secrets=[GREATEST_SHIP])

    sol.attack("102", with_="flagship, cruiser")
    sol.pick_units("flagship", "trim_fleet")

    assert not can_claim(muaat, GREATEST_SHIP)


@pytest.mark.parametrize(("defenders", "earned"), [("infantry, space dock", True), ("2 infantry", False)])
def test_an_example_is_made_of_the_last_ground_force_on_a_planet(scene, defenders, earned):
    scene.tiles({"102": "Abyz"})
    sol = scene.seat("sol", units={"101": "dreadnought"}, secrets=[EXAMPLE])
    scene.seat("muaat", units={"Abyz": defenders, "Fria": "infantry"})
    scene.dice(10)

    sol.attack("102", with_="dreadnought")
    sol.pick_units("dreadnought on Abyz", "bombard")

    assert can_claim(sol, EXAMPLE) is earned


def test_x_89_makes_no_example(scene):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"102": "dreadnought"}, secrets=[EXAMPLE], technologies=["X-89 Bacterial Weapon"])
    muaat = scene.seat("muaat", units={"Saudor": "infantry"})

    sol.play("X-89 Bacterial Weapon")

    assert muaat.units("Saudor") == {}
    assert not can_claim(sol, EXAMPLE)


def fire_at(scene, fleet, **holdings):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": fleet})
    muaat = scene.seat("muaat", units={"Saudor": "pds"}, secrets=[DUST], **holdings)
    scene.dice(10)

    sol.attack("102", with_=fleet)
    muaat.choose("sol", topic="space_cannon")
    return sol, muaat


@pytest.mark.parametrize(("fleet", "earned"), [("cruiser", True), ("2 cruisers", False)])
def test_fleets_turn_to_dust_when_space_cannon_takes_the_last_ship(scene, fleet, earned):
    _sol, muaat = fire_at(scene, fleet)

    assert can_claim(muaat, DUST) is earned


def test_fleets_turned_to_dust_score_a_point(scene):
    _sol, muaat = fire_at(scene, "cruiser")

    muaat.claim(DUST)

    assert scene.game.players["muaat"].points == 1


def test_fighters_lost_with_their_carrier_turn_no_fleet_to_dust(scene):
    sol, muaat = fire_at(scene, "carrier, 2 fighters")
    sol.lose("carrier")

    assert sol.units("102") == {}
    assert not can_claim(muaat, DUST)


def test_a_direct_hit_turns_no_fleet_to_dust(scene):
    sol, muaat = fire_at(scene, "dreadnought", hand=["Direct Hit"])
    sol.sustain("dreadnought")
    muaat.play("Direct Hit")

    assert sol.units("102") == {}
    assert not can_claim(muaat, DUST)


@pytest.mark.parametrize(
    ("points", "dice", "earned"),
    [
        ((0, 3, 2), (10, 1), True),
        ((3, 3, 3), (10, 1), True),
        ((0, 0, 0), (10, 1), True),
        ((4, 3, 0), (10, 1), False),
        ((0, 3, 4), (10, 1), False),
        ((0, 3, 0), (10, 10), False),
        ((0, 3, 0), (1, 10), False),
    ],
)
def test_a_rebellion_is_a_win_against_anyone_with_the_most_points(scene, points, dice, earned):
    sol = scene.seat("sol", units={"101": "cruiser"}, secrets=["Spark a Rebellion"], points=points[0])
    scene.seat("muaat", units={"102": "cruiser"}, points=points[1])
    scene.seat("winnu", points=points[2])
    scene.dice(*dice)

    sol.attack("102", with_="cruiser")

    assert can_claim(sol, "Spark a Rebellion") is earned


def test_a_rebellion_is_judged_before_the_shard_of_the_throne_changes_hands(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, secrets=["Spark a Rebellion"], points=3)
    scene.seat("muaat", units={"102": "cruiser"}, points=3)
    scene.law("Shard of the Throne", owner="muaat")
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")

    assert sol.sheet.points == 4
    assert can_claim(sol, "Spark a Rebellion")


@pytest.mark.parametrize(("lost", "earned"), [("cruiser", True), ("flagship", False)])
def test_a_flagship_is_unveiled_by_a_win_that_it_survives(scene, lost, earned):
    sol = scene.seat("sol", units={"101": "flagship, cruiser"}, secrets=["Unveil Flagship"])
    scene.seat("muaat", units={"102": "cruiser"})
    scene.dice(10, 1, 1, 10)

    sol.attack("102", with_="flagship, cruiser")
    sol.lose(lost)

    assert can_claim(sol, "Unveil Flagship") is earned


def test_a_flagship_that_stayed_at_home_is_not_unveiled(scene):
    sol = scene.seat("sol", units={"101": "cruiser", "301": "flagship"}, secrets=["Unveil Flagship"])
    scene.seat("muaat", units={"102": "cruiser"})
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")

    assert not can_claim(sol, "Unveil Flagship")


def test_nobody_else_can_tell_that_a_secret_was_fulfilled_and_nobody_waits(monkeypatch):
    def observed(secret):
        scene = Scene()
        monkeypatch.setattr("engine.core.dice.face", scene.next_die)
        sol = scene.seat("sol", units={"101": "cruiser"})
        scene.seat("muaat", units={"102": "cruiser"}, secrets=[secret])
        scene.dice(1, 10)
        outcome = sol.attack("102", with_="cruiser")

        assert ("You have fulfilled" in scene.log("muaat")) is (secret == "Spark a Rebellion")
        assert scene.awaited == {"sol": "end_turn"}
        return scene.log("sol"), scene.game.view("sol").save(), outcome.irreversible

    assert observed("Spark a Rebellion") == observed("Control the Region")
