"""The leaders and the mech of the Winnu."""

import pytest

from engine.ti4.odds.attacks import battles_for
from engine.ti4.odds.forecast import forecast

RICKAR = ["Rickar Rickani"]


def test_berekar_berekon_takes_2_off_anyones_production(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"}, exhausted=["Jord"], trade_goods=1)
    winnu = scene.seat("winnu", leaders=["Berekar Berekon"])

    sol.activate("301")
    winnu.play("Berekar Berekon")
    sol.produce("carrier")

    assert (sol.units("301"), sol.sheet.trade_goods) == ({"carrier": 1}, 0)


def test_berekar_berekon_is_not_for_units_that_an_ability_produces(scene):
    winnu = scene.seat(
        "winnu", units={"Winnu": "space dock"}, leaders=["Berekar Berekon"], technologies=["Sling Relay"]
    )

    winnu.play("Sling Relay")

    assert winnu.topic == "produce"


@pytest.mark.parametrize(
    ("origin", "system", "holdings", "hits"),
    [
        ("101", "000", {"leaders": RICKAR}, True),
        ("101", "000", {"locked": RICKAR}, True),
        ("201", "301", {"leaders": RICKAR}, True),
        ("101", "102", {"leaders": RICKAR}, True),
        ("101", "201", {"leaders": RICKAR}, False),
        ("201", "301", {"locked": RICKAR}, False),
    ],
)
def test_rickar_rickani_gives_2_at_the_throne_at_home_and_at_a_legend(scene, origin, system, holdings, hits):
    scene.tiles({"102": "Primor"})
    winnu = scene.seat("winnu", units={origin: "cruiser"}, **holdings)
    sol = scene.seat("sol", units={system: "cruiser"})
    scene.dice(5, 10)

    winnu.attack(system, with_="cruiser")
    scene.play_on()

    assert (not sol.units(system)) is hits
    assert ("rickar_rickani" in winnu.sheet.leaders) is (system == "000" or "leaders" in holdings)


def test_rickar_rickani_gives_his_2_once(scene):
    scene.attach("Nano-Forge", "Mecatol Rex")
    winnu = scene.seat("winnu", units={"101": "cruiser"}, locked=RICKAR)
    sol = scene.seat("sol", units={"000": "cruiser"})
    scene.dice(4, 10)

    winnu.attack("000", with_="cruiser")
    scene.play_on()

    assert sol.units("000") == {"cruiser": 1}


def test_the_odds_know_that_a_combat_at_the_throne_unlocks_rickar_rickani(scene):
    scene.seat("winnu", units={"101": "cruiser"}, locked=RICKAR)
    scene.seat("sol", units={"000": "cruiser"})

    (battle,) = battles_for(scene.game.view("winnu"), "winnu", "000")

    assert forecast(battle).attacker == pytest.approx(0.6 * 0.6 / (1 - 0.4 * 0.6))


def test_rickar_rickani_unlocks_with_mecatol_rex(scene):
    winnu = scene.seat("winnu", units={"101": "carrier, infantry"}, locked=RICKAR)

    winnu.attack("000", with_="carrier, infantry")
    winnu.land("infantry on Mecatol Rex")
    scene.play_on()

    assert "rickar_rickani" in winnu.sheet.leaders


def test_mathis_mathinus_plays_anyones_card_and_names_who_may_follow(scene):
    winnu = scene.seat("winnu", leaders=["Mathis Mathinus"])
    sol = scene.seat("sol", strategy_cards=["Trade"])
    hacan = scene.seat("hacan")
    jolnar = scene.seat("jolnar")

    winnu.play("Mathis Mathinus", "Trade")
    winnu.choose("hacan", topic="invite")
    winnu.choose("sol")
    assert scene.awaited == {"sol": "follow"}
    sol.choose("follow")

    assert [player.sheet.commodities for player in (winnu, sol, hacan, jolnar)] == [3, 4, 6, 0]
    assert (sol.tokens, hacan.tokens, sol.sheet.exhausted) == ((3, 3, 1), (3, 3, 2), [])


def test_mathis_mathinus_takes_no_strategic_action(scene):
    winnu = scene.seat("winnu", leaders=["Mathis Mathinus"], planets=["Mecatol Rex"])
    scene.seat("sol", hand=["Coup d'Etat"])

    winnu.play("Mathis Mathinus", "Imperial")

    assert (winnu.sheet.points, scene.awaited) == (1, {"winnu": "target"})


def test_each_reclaimer_builds_on_a_planet_just_won_after_production(scene):
    scene.tiles({"201": "Wellon"})
    winnu = scene.seat("winnu", units={"301": "carrier, 2 mechs"})

    winnu.attack("201", with_="carrier, 2 mechs")
    winnu.land("2 mechs on Wellon")
    winnu.choose("space_dock")
    assert winnu.options == ["pds"]
    winnu.choose("pds")

    assert (winnu.units("Wellon"), winnu.topic) == ({"mech": 2, "pds": 1, "space_dock": 1}, "end_turn")


def test_a_reclaimer_builds_nothing_on_a_planet_held_before(scene):
    scene.tiles({"201": "Wellon"})
    winnu = scene.seat("winnu", units={"301": "carrier, mech"}, planets=["Wellon"])

    winnu.attack("201", with_="carrier, mech")
    winnu.land("mech on Wellon")

    assert winnu.topic == "end_turn"
