import pytest

from engine.core.question import Refusal
from engine.ti4.editions import OFFERING

both = pytest.mark.parametrize("chosen", [True, False])


def test_an_event_needs_the_codices():
    offering = OFFERING

    with pytest.raises(Refusal, check=lambda refusal: "needs" in refusal.reason.message):
        offering.check(offering.edition(["pok"], {"total_war": True}), 3)


@both
def test_in_the_age_of_commerce_replenishing_adds_to_the_commodities(scene, chosen):
    sol = scene.seat("sol", commodities=3, strategy_cards=["Trade"])
    scene.start(options={"age_of_commerce": chosen})

    sol.play("Trade")

    assert sol.sheet.commodities == (7 if chosen else 4)


def test_in_the_age_of_commerce_a_trade_agreement_takes_only_the_new_commodities(scene):
    sol = scene.seat("sol", commodities=3, strategy_cards=["Trade"])
    hacan = scene.seat("hacan", notes=["trade_agreement/sol"])
    scene.start(options={"age_of_commerce": True})

    sol.play("Trade")
    hacan.play("Trade Agreement")

    assert (sol.sheet.commodities, hacan.sheet.trade_goods) == (3, 4)


def test_in_the_age_of_commerce_strangers_share_technologies(scene):
    sol = scene.seat("sol", technologies=["Assault Cannon", "Cruiser II", "Spec Ops II"])
    letnev = scene.seat("letnev", trade_goods=2)
    scene.start(options={"age_of_commerce": True})

    with pytest.raises(Refusal):
        sol.offer(letnev, give={"spec_ops_ii": 1})
    sol.offer(letnev, give={"assault_cannon": 1, "cruiser_ii": 1}, take={"trade_good": 2})
    letnev.accept(sol)

    assert (letnev.sheet.technologies, len(sol.sheet.technologies)) == (["assault_cannon", "cruiser_ii"], 3)


def test_otherwise_not_even_neighbors_share_technologies(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, technologies=["Assault Cannon"])
    letnev = scene.seat("letnev", units={"102": "cruiser"})

    with pytest.raises(Refusal):
        sol.offer(letnev, give={"assault_cannon": 1})


@both
def test_in_the_age_of_exploration_two_fragments_make_a_relic(scene, chosen):
    scene.finds("Dominus Orb")
    sol = scene.seat("sol", fragments=["cultural_relic_fragment"] * 2)
    scene.start(options={"age_of_exploration": chosen})

    assert sol.can_play("cultural_relic_fragment") is chosen


@pytest.mark.parametrize(("face", "back"), [(4, "red"), (5, "blue")])
def test_in_the_age_of_exploration_a_new_tile_touches_two_systems_that_are_no_homes(scene, face, back):
    sol = scene.seat("sol", units={"301": "cruiser", "302": "cruiser"}, technologies=["Dark Energy Tap"])
    scene.start(options={"age_of_exploration": True})
    scene.dice(face)

    sol.play("Age of Exploration")

    system = scene.game.systems["403"]
    assert (system.tile.back, system.frontier) == (back, not scene.game.planets_in("403"))
    assert "dark_energy_tap" in sol.sheet.exhausted


def test_new_systems_need_dark_energy_tap(scene):
    sol = scene.seat("sol", units={"302": "cruiser"})
    scene.start(options={"age_of_exploration": True})

    assert not sol.can_play("Age of Exploration")


@both
def test_in_total_war_both_sides_store_the_cost_of_what_they_destroy(scene, chosen):
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("xxcha", units={"102": "carrier"})
    scene.start(options={"total_war": chosen})
    scene.dice(10, 10)

    sol.attack("102", with_="cruiser")

    assert [card.spoils for card in scene.game.planets.values() if card.spoils] == ([3, 2] if chosen else [])


@pytest.mark.parametrize(("stored", "playable"), [(11, True), (9, False)])
def test_in_total_war_ten_commodities_at_home_buy_a_point(scene, stored, playable):
    sol = scene.seat("sol", commodities=4)
    scene.start(options={"total_war": True}, prepare=lambda game: setattr(game.planets["jord"], "spoils", stored))
    assert sol.can_play("Total War") is playable

    if playable:
        sol.play("Total War")
        assert (sol.sheet.points, scene.game.planets["jord"].spoils) == (1, 1)


def test_in_total_war_the_conqueror_carries_the_commodities_home(scene):
    sol = scene.seat("sol", units={"303": "carrier, infantry"})
    scene.seat("hacan")
    scene.start(options={"total_war": True}, prepare=lambda game: setattr(game.planets["hercant"], "spoils", 6))

    sol.attack("304", with_="carrier, infantry")
    sol.land("infantry on Hercant")

    assert (scene.game.planets["jord"].spoils, scene.game.planets["hercant"].spoils) == (6, 0)
