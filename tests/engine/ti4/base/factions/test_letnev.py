import pytest

from engine.ti4.rules.space_combat import SpaceCombat


def test_munitions_reserves_buy_one_reroll_in_one_round(scene):
    letnev = scene.seat("letnev", units={"101": "2 cruisers"}, trade_goods=4)
    sol = scene.seat("sol", units={"102": "2 cruisers"})
    scene.dice(1, 1, 7, 1, 1, 1)

    letnev.attack("102", with_="2 cruisers")
    letnev.play("Munitions Reserves")
    letnev.take_suggestion("reroll")

    assert sol.units("102") == {"cruiser": 1}
    assert letnev.sheet.trade_goods == 2

    scene.dice(1, 7, 1)
    letnev.decline("react")

    assert letnev.topic == "end_turn"


def test_munitions_reserves_need_two_trade_goods(scene):
    letnev = scene.seat("letnev", units={"101": "cruiser"}, trade_goods=1)
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(7, 1)

    letnev.attack("102", with_="cruiser")

    assert letnev.topic == "end_turn"


@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 0), (0, 0)])
def test_war_funding_gives_a_reroll_however_little_letnev_has(scene, before, after):
    sol = scene.seat("sol", units={"101": "cruiser"}, notes=["war_funding/letnev"])
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    letnev = scene.seat("letnev", trade_goods=before)
    scene.dice(1, 7, 1)

    sol.attack("102", with_="cruiser")
    sol.play("War Funding")
    sol.take_suggestion("reroll")

    assert hacan.units("102") == {}
    assert letnev.sheet.trade_goods == after
    assert "war_funding/letnev" in letnev.sheet.notes


def test_war_funding_is_not_for_onlookers(scene):
    letnev = scene.seat("letnev", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "cruiser"})
    scene.seat("sol", notes=["war_funding/letnev"])
    scene.dice(7, 1)

    letnev.attack("102", with_="cruiser")

    assert scene.awaited == {"letnev": "end_turn"}


@pytest.mark.parametrize(("faction", "pool", "ships"), [("letnev", 1, 3), ("letnev", 0, 2), ("sol", 1, 1)])
def test_armada_allows_two_ships_beyond_the_fleet_pool(scene, faction, pool, ships):
    player = scene.seat(faction, units={"101": "4 cruisers"}, tokens=(3, pool, 2))

    player.attack("102", with_="4 cruisers")

    assert player.units("102") == {"cruiser": ships}


@pytest.mark.parametrize(("technologies", "left"), [(["Non-Euclidean Shielding"], {"dreadnought": 1}), ([], {})])
def test_non_euclidean_shielding_cancels_two_hits(scene, technologies, left):
    letnev = scene.seat("letnev", units={"101": "dreadnought"}, technologies=technologies)
    scene.seat("sol", units={"102": "2 cruisers"})
    scene.dice(1, 7, 7, 5, 1, 1, 5, 1)

    letnev.attack("102", with_="dreadnought")
    scene.play_on()

    assert letnev.units("102") == left


@pytest.mark.parametrize(("technologies", "topic"), [(["L4 Disruptors"], None), ([], "space_cannon")])
def test_l4_disruptors_silence_the_cannons_in_an_invasion_only(scene, technologies, topic):
    scene.tiles({"102": "Wellon"})
    letnev = scene.seat("letnev", units={"101": "carrier, infantry"}, technologies=technologies)
    sol = scene.seat("sol", units={"Wellon": "pds"})

    letnev.attack("102", with_="carrier, infantry")
    sol.decline("space_cannon")
    letnev.land("infantry on Wellon")

    assert sol.topic == topic


@pytest.mark.parametrize(("ship", "topic"), [("flagship", "bombard"), ("dreadnought", "end_turn")])
def test_arc_secundus_bombards_through_a_planetary_shield(scene, ship, topic):
    scene.tiles({"102": "Wellon"})
    letnev = scene.seat("letnev", units={"101": ship})
    sol = scene.seat("sol", units={"Wellon": "pds, infantry"})

    letnev.attack("102", with_=ship)
    sol.decline("space_cannon")

    assert letnev.topic == topic


def test_arc_secundus_is_repaired_as_each_round_begins_but_not_at_the_end(scene):
    letnev = scene.seat("letnev", units={"101": "damaged flagship"})
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(1, 1, 7, 5, 1, 7)

    letnev.attack("102", with_="damaged flagship")
    letnev.sustain("flagship")
    letnev.sustain("flagship")

    assert scene.game.find(SpaceCombat) is None
    assert letnev.damaged("102") == {"flagship": 1}


def test_arc_secundus_is_not_repaired_by_a_combat_elsewhere(scene):
    letnev = scene.seat("letnev", units={"101": "cruiser", "301": "damaged flagship"})
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(7, 1)

    letnev.attack("102", with_="cruiser")

    assert letnev.damaged("301") == {"flagship": 1}
