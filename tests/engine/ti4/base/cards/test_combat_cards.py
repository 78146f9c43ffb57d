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


def test_each_ship_that_sustains_can_take_a_direct_hit_of_its_own(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Direct Hit"] * 3)
    hacan = scene.seat("hacan", units={"102": "2 dreadnoughts"})
    scene.dice(10, 10, 1, 1)

    sol.attack("102", with_="2 cruisers")
    hacan.sustain("2 dreadnoughts")
    sol.play("Direct Hit")
    sol.play("Direct Hit")

    assert (hacan.units("102"), sol.hand) == ({}, ["direct_hit"])


def test_direct_hit_is_only_for_the_player_whose_hit_was_cancelled(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "dreadnought"}, hand=["Direct Hit"])
    letnev = scene.seat("letnev", hand=["Direct Hit"])
    scene.dice(10, 10)

    sol.attack("102", with_="cruiser")
    hacan.sustain("dreadnought")

    assert hacan.units("102") == {"dreadnought": 1}
    assert hacan.hand == letnev.hand == ["direct_hit"]
    assert sol.topic == "end_turn"


def test_a_direct_hit_after_space_cannon_strands_the_cargo_before_the_next_hit_lands(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "dreadnought, destroyer, fighter"})
    hacan = scene.seat("hacan", units={"Wellon": "2 pds"}, hand=["Direct Hit"])
    scene.dice(10, 10)

    sol.attack("102", with_="dreadnought, destroyer, fighter")
    hacan.take_suggestion("space_cannon")
    sol.assign(sustain="dreadnought", lose="fighter")
    hacan.play("Direct Hit")

    assert sol.units("102") == {}


def test_morale_boost_does_nothing_for_the_barrage_or_the_next_round(scene):
    sol = scene.seat("sol", units={"101": "destroyer"}, hand=["Morale Boost"])
    hacan = scene.seat("hacan", units={"102": "carrier, fighter"})
    scene.dice(8, 8, 1, 1, 1, 8, 10, 1)

    sol.attack("102", with_="destroyer")
    sol.play("Morale Boost")

    assert hacan.units("102") == {"carrier": 1, "fighter": 1}
    assert scene.dice_left == []


def test_fighter_prototype_adds_two_to_fighters_alone(scene):
    sol = scene.seat("sol", units={"101": "carrier, 2 fighters"}, hand=["Fighter Prototype"])
    hacan = scene.seat("hacan", units={"102": "3 cruisers"})
    scene.dice(7, 7, 7, 10, 10, 10)

    sol.attack("102", with_="carrier, 2 fighters")
    sol.play("Fighter Prototype")

    assert hacan.units("102") == {"cruiser": 1}


@pytest.mark.parametrize(("fleet", "chances"), [("carrier, fighter", 1), ("carrier", 0)])
def test_fighter_prototype_needs_fighters_and_the_first_round(scene, fleet, chances):
    sol = scene.seat("sol", units={"101": fleet}, hand=["Fighter Prototype"])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(*[1] * (2 + chances), 10, 1, 1)

    sol.attack("102", with_=fleet)
    for _chance in range(chances):
        assert sol.can_play("Fighter Prototype")
        sol.decline()

    assert sol.topic == "end_turn"


def test_emergency_repairs_mends_earlier_damage_in_the_active_system_as_a_round_begins(scene):
    fleets = {"101": "damaged dreadnought", "301": "damaged dreadnought"}
    sol = scene.seat("sol", units=fleets, hand=["Emergency Repairs"])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(10, 1)

    sol.attack("102", with_="damaged dreadnought")
    sol.play("Emergency Repairs")

    assert (sol.damaged("102"), sol.damaged("301")) == ({}, {"dreadnought": 1})


def test_emergency_repairs_can_be_played_as_the_last_round_ends(scene):
    sol = scene.seat("sol", units={"101": "dreadnought"}, hand=["Emergency Repairs"])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(10, 10)

    sol.attack("102", with_="dreadnought")
    sol.sustain("dreadnought")
    sol.play("Emergency Repairs")

    assert (sol.damaged("102"), sol.topic) == ({}, "end_turn")


def test_shields_holding_cancels_two_hits_once_for_each_side(scene):
    sol = scene.seat("sol", units={"101": "3 cruisers"}, hand=["Shields Holding"] * 2)
    hacan = scene.seat("hacan", units={"102": "3 cruisers"}, hand=["Shields Holding"])
    scene.dice(10, 10, 10, 10, 10, 10, 10, 10, 1, 1)

    sol.attack("102", with_="3 cruisers")
    sol.play("Shields Holding")
    hacan.play("Shields Holding")

    assert (sol.units("102"), hacan.units("102")) == ({"cruiser": 2}, {})
    assert sol.hand == ["shields_holding"]
    assert scene.dice_left == []


def test_shields_holding_stops_a_barrage(scene):
    sol = scene.seat("sol", units={"101": "destroyer"})
    hacan = scene.seat("hacan", units={"102": "carrier, 2 fighters"}, hand=["Shields Holding"])
    scene.dice(10, 10, 1, 10, 1, 1)

    sol.attack("102", with_="destroyer")
    hacan.play("Shields Holding")

    assert hacan.units("102") == {"carrier": 1, "fighter": 2}


def test_shields_holding_does_not_stop_space_cannon(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Shields Holding"])
    hacan = scene.seat("hacan", units={"Wellon": "pds", "102": "carrier"})
    scene.dice(10)

    sol.attack("102", with_="cruiser")
    hacan.take_suggestion("space_cannon")

    assert (sol.units("102"), sol.topic) == ({}, "end_turn")


@pytest.mark.parametrize(("faces", "left"), [((7, 10), {}), ((6, 7), {"dreadnought": 1}), ((6, 1), {"dreadnought": 2})])
def test_courageous_to_the_end_destroys_a_ship_for_each_die_that_reaches_the_lost_ships_value(scene, faces, left):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Morale Boost", "Courageous to the End"])
    hacan = scene.seat("hacan", units={"102": "2 dreadnoughts"})
    scene.dice(1, 10, 1, *faces)

    sol.attack("102", with_="cruiser")
    sol.play("Morale Boost")
    sol.play("Courageous to the End")

    assert (hacan.units("102"), hacan.damaged("102")) == (left, {})


def test_courageous_to_the_end_is_not_for_a_ship_lost_outside_a_combat(scene):
    sol = scene.seat("sol", hand=["Lucky Shot"])
    scene.seat("hacan", units={"301": "cruiser"}, hand=["Courageous to the End"])

    sol.play("Lucky Shot")

    assert scene.awaited == {"sol": "end_turn"}


def test_salvage_takes_the_losers_commodities_as_trade_goods(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Salvage"])
    hacan = scene.seat("hacan", units={"102": "carrier"}, commodities=5, trade_goods=1)
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")
    sol.play("Salvage")

    assert (sol.sheet.trade_goods, hacan.sheet.commodities, hacan.sheet.trade_goods) == (5, 0, 1)


def test_salvage_needs_a_win(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Salvage"])
    scene.seat("hacan", units={"102": "carrier"}, commodities=5)
    scene.dice(10, 10)

    sol.attack("102", with_="cruiser")

    assert sol.topic == "end_turn"


def test_skilled_retreat_ends_the_combat_in_a_draw_and_cannot_be_intercepted(scene):
    scene.tiles({"102": "Wellon", "203": 42, "204": 43})
    sol = scene.seat("sol", units={"101": "cruiser", "202": "destroyer"}, hand=["Intercept", "Salvage"])
    fleet = {"102": "carrier, fighter", "Wellon": "2 infantry"}
    hacan = scene.seat("hacan", units=fleet, commodities=1, hand=["Skilled Retreat"])

    sol.attack("102", with_="cruiser")
    hacan.play("Skilled Retreat")
    assert set(hacan.options) == {"000", "101", "103"}
    hacan.choose("103")
    hacan.pick_units("infantry", "evacuate")

    assert hacan.units("103") == {"carrier": 1, "fighter": 1, "infantry": 1}
    assert scene.game.systems["103"].tokens == ["hacan"]
    assert "ends in a draw" in scene.log()
    assert scene.awaited == {"sol": "end_turn"}


def test_a_skilled_retreat_stays_in_hand_once_the_other_side_has_left(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Skilled Retreat"])
    hacan = scene.seat("hacan", units={"102": "cruiser"}, hand=["Skilled Retreat"])

    sol.attack("102", with_="cruiser")
    hacan.play("Skilled Retreat")
    sol.play("Skilled Retreat", "101")

    assert (hacan.units("102"), hacan.hand) == ({"cruiser": 1}, ["skilled_retreat"])


def test_intercept_holds_a_fleet_for_one_round(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Intercept"])
    hacan = scene.seat("hacan", units={"102": "cruiser", "103": "destroyer"})
    scene.dice(1, 1, 1, 1)

    sol.attack("102", with_="cruiser")
    hacan.choose("retreat")
    sol.play("Intercept")
    assert hacan.units("102") == {"cruiser": 1}
    hacan.choose("retreat")

    assert hacan.units("103") == {"cruiser": 1, "destroyer": 1}
