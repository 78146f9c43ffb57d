import pytest

from data.ti4 import Phase
from engine.ti4.rules.initiative import initiative_order

GIFT = "gift_of_prescience/naalu"
RIFT, NEBULA, SUPERNOVA, ASTEROIDS = 41, 42, 43, 44


def test_telepathic_puts_the_naalu_first(scene):
    scene.seat("sol")
    naalu = scene.seat("naalu")
    scene.start(Phase.STRATEGY)

    scene.play_on()

    assert "leadership" not in naalu.sheet.strategy_cards
    assert scene.awaited == {"naalu": "action"}


def test_gift_of_prescience_takes_the_zero_token_from_the_naalu(scene):
    scene.seat("sol")
    scene.seat("naalu")
    hacan = scene.seat("hacan", notes=[GIFT])
    scene.start(Phase.STRATEGY)

    scene.play_on(until="react")
    hacan.play(GIFT)

    assert initiative_order(scene.game) == ["hacan", "sol", "naalu"]
    assert scene.awaited == {"hacan": "action"}


def test_gift_of_prescience_goes_back_after_the_status_phase(scene):
    scene.seat("sol", notes_in_play=[GIFT])
    naalu = scene.seat("naalu")
    scene.start(Phase.STATUS)

    scene.play_on()

    assert GIFT in naalu.sheet.notes
    assert scene.awaited == {"naalu": "action"}


def test_the_zero_token_outlasts_the_naalu_until_the_round_ends(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, planets=["Maaluuk", "Druaa"])
    naalu = scene.seat("naalu", planets=["Wellon"])
    hacan = scene.seat("hacan", notes_in_play=[GIFT])

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry on Wellon")
    assert naalu.sheet.eliminated
    assert initiative_order(scene.game) == ["hacan", "sol"]

    sol.end_turn()
    hacan.pass_()
    sol.pass_()
    scene.play_on()
    assert initiative_order(scene.game) == ["sol", "hacan"]


def test_foresight_moves_the_fleet_away_behind_a_strategy_token(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    naalu = scene.seat("naalu", units={"102": "carrier, 2 infantry"})

    sol.attack("102", with_="cruiser")
    naalu.play("Foresight", "203")

    assert naalu.units("203") == {"carrier": 1, "infantry": 2}
    assert naalu.tokens == (3, 3, 1)
    assert scene.game.systems["203"].tokens == ["naalu"]
    assert sol.topic == "end_turn"


def test_foresight_moves_fighters_without_transport(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    naalu = scene.seat("naalu", units={"102": "3 fighters", "Wellon": "space dock", "203": "dreadnought"})

    sol.attack("102", with_="cruiser")
    naalu.play("Foresight", "203")

    assert naalu.units("203") == {"dreadnought": 1, "fighter": 1}


def test_foresight_avoids_ships_and_anomalies(scene):
    scene.tiles({"202": NEBULA, "203": SUPERNOVA, "204": ASTEROIDS})
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    naalu = scene.seat("naalu", units={"102": "cruiser"})

    sol.attack("102", with_="cruiser")
    naalu.play("Foresight")

    assert sorted(naalu.options) == ["000", "103"]


def test_foresight_places_its_token_though_the_rift_takes_every_ship(scene):
    scene.tiles({"102": RIFT})
    sol = scene.seat("sol", units={"101": "cruiser"})
    naalu = scene.seat("naalu", units={"102": "cruiser"})
    scene.dice(1)

    sol.attack("102", with_="cruiser")
    naalu.play("Foresight", "203")

    assert naalu.units("203") == {}
    assert scene.game.systems["203"].tokens == ["naalu"]


def test_foresight_needs_ships_to_have_moved_in(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("naalu", units={"102": "cruiser"})

    sol.attack("102", with_="")

    assert scene.awaited == {"sol": "end_turn"}


@pytest.mark.parametrize(("infantry", "taken"), [(1, True), (0, False)])
def test_matriarch_fighters_fight_on_the_ground_but_take_no_planet(scene, infantry, taken):
    scene.tiles({"102": "Wellon"})
    fleet = f"flagship, 2 fighters, {infantry} infantry"
    naalu = scene.seat("naalu", units={"101": fleet})
    sol = scene.seat("sol", units={"Wellon": "infantry, space dock"})
    scene.dice(8, 8, *[8] * infantry, 1)

    naalu.attack("102", with_=fleet)
    naalu.land(f"2 fighters on Wellon, {infantry} infantry on Wellon")

    assert naalu.units("102") == {"flagship": 1, "fighter": 2}
    assert ("wellon" in naalu.planets) is taken
    assert sol.units("Wellon") == ({} if taken else {"space_dock": 1})
    assert ("ends in a draw" in scene.log()) is not taken


def test_fighters_do_not_land_without_the_matriarch(scene):
    scene.tiles({"102": "Wellon"})
    naalu = scene.seat("naalu", units={"101": "carrier, fighter, infantry", "103": "flagship"})
    scene.seat("sol", units={"Wellon": "infantry"})

    naalu.attack("102", with_="carrier, fighter, infantry")

    assert naalu.options == ["infantry/wellon"]


@pytest.mark.parametrize("fighters", [6, 7])
def test_hybrid_crystal_fighters_ii_count_half_against_the_fleet_pool(scene, fighters):
    naalu = scene.seat(
        "naalu",
        units={"101": "4 fighters", "103": "3 fighters"},
        technologies=["Hybrid Crystal Fighter II"],
    )

    naalu.attack("102", with_=f"{fighters} fighters")

    assert naalu.units("102") == {"fighter": 6}


@pytest.mark.parametrize(("system", "fleet"), [("102", 2), ("304", 3)])
def test_neuroglaive_takes_a_fleet_token_before_anything_moves(scene, system, fleet):
    sol = scene.seat("sol", units={"101": "3 cruisers"})
    scene.seat("naalu", units={"102": "cruiser", "Druaa": "infantry"}, technologies=["Neuroglaive"])

    sol.activate(system)

    assert sol.tokens == (2, fleet, 2)
    assert sol.units("101") == {"cruiser": fleet}
