import pytest

FIGHT_ON = ("battle", None, None, "fight_on")
MISSES = (1, 1, 1)


@pytest.fixture
def fleets(scene):
    """Both sides have somewhere to retreat to, so each round begins with a question for whoever has no orders."""
    sol = scene.seat("sol", units={"101": "2 cruisers, dreadnought, carrier"})
    hacan = scene.seat("hacan", units={"102": "destroyer, cruiser, dreadnought", "103": "carrier"})
    scene.start(prepare=lambda game: game.players["sol"].tokens.update(fleet=4))
    return sol, hacan


def attack(sol):
    sol.attack("102", with_="2 cruisers, dreadnought")


def test_a_battle_with_orders_on_both_sides_is_fought_in_one_go(scene):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"101": "2 cruisers, dreadnought"}, hand=["Sabotage"])
    hacan = scene.seat("hacan", units={"102": "destroyer, dreadnought", "103": "carrier"}, hand=["Sabotage"])
    sol.order(*FIGHT_ON)
    hacan.order("battle", None, None, None, "fight_on")
    scene.dice(10, 1, 1, 10, 10, 10, 10, 1, 1)

    sol.activate("102")
    sol.decline("react")
    sol.move("2 cruisers, dreadnought")

    assert (sol.units("102"), hacan.units("102")) == ({"dreadnought": 1, "cruiser": 1}, {})
    assert scene.awaited == {"sol": "end_turn"}


@pytest.mark.parametrize(
    ("losses", "never_sustain", "left", "damaged"),
    [
        ([None], None, {"dreadnought": 1, "cruiser": 1}, {"dreadnought": 1}),
        (["cruiser", None], None, {"dreadnought": 1, "destroyer": 1}, {"dreadnought": 1}),
        ([None], "dreadnought", {"dreadnought": 1}, {}),
    ],
)
def test_losses_and_damage_go_as_ordered(scene, fleets, losses, never_sustain, left, damaged):
    sol, hacan = fleets
    hacan.order("battle", *losses, never_sustain, None, "fight_on")
    scene.dice(10, 10, 1, *MISSES)

    attack(sol)
    sol.decline("announce_retreat")

    assert (hacan.units("102"), hacan.damaged("102")) == (left, damaged)


@pytest.mark.parametrize("when", ["outgunned", "2"])
def test_a_fleet_retreats_once_the_combat_goes_badly(scene, fleets, when):
    sol, hacan = fleets
    hacan.order("battle", None, None, None, "retreat", when)
    attack(sol)

    if when == "2":
        scene.dice(10, 10, 1, *MISSES)
        sol.decline("announce_retreat")
        assert "announces a retreat" not in scene.log()

    scene.dice(*MISSES, *MISSES)
    sol.decline("announce_retreat")

    assert hacan.units("102") == {}
    assert hacan.units("103")["dreadnought"] == 1


def test_a_player_is_asked_again_once_the_combat_goes_badly(scene, fleets):
    sol, hacan = fleets
    hacan.order("battle", None, None, None, "ask", "2")
    scene.dice(10, 10, 1, *MISSES)

    attack(sol)
    assert hacan.topic is None

    sol.decline("announce_retreat")
    assert hacan.topic == "announce_retreat"


@pytest.mark.parametrize(("cards", "hand"), [("morale_boost", ["direct_hit"]), (None, ["morale_boost", "direct_hit"])])
def test_only_the_cards_named_are_played(scene, cards, hand):
    sol = scene.seat("sol", units={"101": "dreadnought"})
    hacan = scene.seat("hacan", units={"102": "cruiser"}, hand=["Morale Boost", "Direct Hit"])
    sol.order(*FIGHT_ON)
    hacan.order("battle", None, None, cards, "fight_on")
    scene.dice(10, 10)

    sol.attack("102", with_="dreadnought")

    assert hacan.hand == hand
    assert sol.damaged("102") == {"dreadnought": 1}
