"""Rules 63.4 and 63.7."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.rules.landmarks import ALPHA, ASTEROIDS, EMPTY, HIT, MISS, NEBULA, RIFT, SUPERNOVA


def cornered(scene, fleet, elsewhere=None, **holdings):
    """A Hacan cruiser attacks the Muaat in 102, who have a destroyer in 103."""
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": fleet, "103": "destroyer", **(elsewhere or {})}, **holdings)

    hacan.attack("102", with_="cruiser")
    return muaat


def test_a_retreat_follows_the_dice_and_leaves_a_token_from_the_reinforcements(scene):
    """63.4, 63.7 and 63.10."""
    muaat = cornered(scene, "carrier, cruiser, infantry")
    scene.dice(HIT, MISS, MISS)

    muaat.choose("retreat")
    muaat.lose("cruiser")

    assert muaat.units("103") == {"carrier": 1, "destroyer": 1, "infantry": 1}
    assert (scene.game.systems["103"].tokens, muaat.tokens) == (["muaat"], (3, 3, 2))
    assert "Hacan wins" in scene.log()


@pytest.mark.parametrize(
    ("tile", "holdings", "rival", "may_retreat"),
    [
        (EMPTY, {"units": {"103": "destroyer"}}, {}, True),
        (EMPTY, {"units": {"104": "destroyer"}}, {}, False),
        ("Wellon", {"planets": ["Wellon"]}, {}, True),
        ("Wellon", {"planets": ["Wellon"]}, {"103": "destroyer"}, False),
        ("Wellon", {"units": {"103": "destroyer"}}, {"Wellon": "infantry"}, True),
        (NEBULA, {"units": {"103": "destroyer"}}, {}, False),
        (SUPERNOVA, {"units": {"103": "destroyer"}}, {}, False),
        (ASTEROIDS, {"units": {"103": "destroyer"}}, {}, False),
        (ASTEROIDS, {"units": {"103": "destroyer"}, "technologies": ["Antimass Deflectors"]}, {}, True),
    ],
)
def test_a_retreat_needs_an_adjacent_foothold_that_ships_can_enter(scene, tile, holdings, rival, may_retreat):
    """11.1, 57.1, 63.4, 63.7 and 77.1."""
    scene.tiles({"103": tile})
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    muaat = scene.seat("muaat", **holdings | {"units": {"102": "cruiser", **holdings.get("units", {})}})
    scene.seat("sol", units=rival)
    scene.dice(HIT, MISS)

    hacan.attack("102", with_="cruiser")

    assert (muaat.topic == "announce_retreat") is may_retreat


def test_the_player_chooses_among_refuges_and_a_wormhole_leads_to_one(scene):
    """63.7 and 88."""
    scene.tiles({"102": ALPHA, "208": "Lodor"})
    muaat = cornered(scene, "cruiser", planets=["Lodor"])
    scene.dice(MISS, MISS)

    muaat.choose("retreat")
    assert set(muaat.options) == {"103", "208"}
    muaat.choose("208")

    assert muaat.units("208") == {"cruiser": 1}


@pytest.mark.parametrize(("defender_retreats", "stays"), [(True, "hacan"), (False, "muaat")])
def test_the_attacker_may_retreat_only_if_the_defender_does_not(scene, defender_retreats, stays):
    """63.4."""
    hacan = scene.seat("hacan", units={"101": "2 cruisers"})
    muaat = scene.seat("muaat", units={"102": "cruiser", "103": "destroyer"})
    scene.dice(MISS, MISS)
    hacan.attack("102", with_="cruiser")

    hacan.choose("retreat")
    muaat.answer({"retreat": defender_retreats})

    assert [unit.owner for unit in scene.game.units_in("102")] == [stays]


def test_a_retreat_can_be_announced_in_any_round(scene):
    """63.8."""
    muaat = cornered(scene, "cruiser")
    scene.dice(MISS, MISS)

    muaat.decline("announce_retreat")

    assert muaat.topic == "announce_retreat"


def test_nobody_retreats_from_an_opponent_who_is_gone(scene):
    """63.7."""
    muaat = cornered(scene, "cruiser")
    scene.dice(MISS, HIT)

    muaat.choose("retreat")

    assert (muaat.units("102"), scene.game.systems["103"].tokens) == ({"cruiser": 1}, [])


def test_what_cannot_be_carried_is_destroyed(scene):
    """63.7."""
    muaat = cornered(scene, "carrier, dreadnought, 2 fighters, infantry")
    scene.dice(HIT, *[MISS] * 4)

    muaat.choose("retreat")
    muaat.lose("carrier")
    muaat.pick_units("fighter", "evacuate")

    assert muaat.units("103") == {"dreadnought": 1, "destroyer": 1, "fighter": 1}
    assert muaat.units("102") == {}


def test_troops_may_be_lifted_from_a_planet_but_no_room_is_wasted_while_units_are_left_in_space(scene):
    """63.7 and 83.1."""
    scene.tiles({"102": "Wellon"})
    muaat = cornered(scene, "carrier, 2 fighters", {"Wellon": "5 infantry"})
    scene.dice(*[MISS] * 4)
    muaat.choose("retreat")

    for wrong in ("2 infantry", "fighter, 2 infantry", "5 infantry"):
        with refused(Rule.TRANSPORT):
            muaat.pick_units(wrong, "evacuate")
    muaat.pick_units("fighter, 3 infantry", "evacuate")

    assert muaat.units("103") == {"carrier": 1, "destroyer": 1, "fighter": 1, "infantry": 3}
    assert muaat.units("Wellon") == {"infantry": 2}


@pytest.mark.parametrize(("technologies", "tokens"), [([], []), (["Fighter II"], ["muaat"])])
def test_fighters_alone_get_away_only_with_a_move_value(scene, technologies, tokens):
    """63.7."""
    scene.tiles({"102": "Wellon"})
    muaat = cornered(scene, "fighter", {"Wellon": "space dock"}, technologies=technologies)
    scene.dice(MISS, MISS)

    muaat.choose("retreat")

    assert ("fighter" in muaat.units("103"), muaat.units("102")) == (bool(technologies), {})
    assert scene.game.systems["103"].tokens == tokens


@pytest.mark.parametrize("activated", [[], ["103"]])
def test_the_token_comes_from_the_sheet_if_need_be_and_never_twice(scene, activated):
    """46.3, 46.6 and 63.7."""
    muaat = cornered(scene, "cruiser", tokens=(11 - len(activated), 3, 2), activated=activated)
    scene.dice(MISS, MISS)

    muaat.choose("retreat")
    if not activated:
        muaat.choose("tactic", topic="give_up_token")

    assert (muaat.tokens, scene.game.systems["103"].tokens) == ((10, 3, 2), ["muaat"])


def test_the_fleet_pool_holds_where_a_retreat_ends(scene):
    """28.3."""
    muaat = cornered(scene, "3 cruisers")
    scene.dice(*[MISS] * 4)

    muaat.choose("retreat")

    assert muaat.topic == "trim_fleet"


@pytest.mark.parametrize(("face", "tokens"), [(3, []), (4, ["muaat"])])
def test_a_retreat_from_a_rift_rolls_and_places_no_token_if_nothing_arrives(scene, face, tokens):
    """33.2 and 63.7."""
    scene.tiles({"102": RIFT})
    muaat = cornered(scene, "cruiser")
    scene.dice(MISS, MISS, face)

    muaat.choose("retreat")

    assert ("cruiser" in muaat.units("103"), scene.game.systems["103"].tokens) == (bool(tokens), tokens)


@pytest.mark.parametrize(("aboard", "fighters"), [("2 fighters", 2), ("fighter", 1)])
def test_an_upgraded_fighter_leaves_a_rift_aboard_or_on_its_own_roll(scene, aboard, fighters):
    """33.2."""
    scene.tiles({"102": RIFT})
    muaat = cornered(scene, "carrier, 2 fighters", technologies=["Fighter II"])
    scene.dice(*[MISS] * 4, HIT, MISS)

    muaat.choose("retreat")
    muaat.pick_units(aboard, "evacuate")

    assert muaat.units("103")["fighter"] == fighters
