import pytest

from tests.engine.ti4.base.factions.wellon import invade_wellon


def test_indoctrinating_the_last_defender_wins_without_a_die(scene):
    yin = scene.seat("yin", units={"101": "carrier, infantry"})
    sol = scene.seat("sol", units={"Wellon": "infantry"})

    invade_wellon(yin)
    yin.play("Indoctrination")

    assert (yin.units("Wellon"), sol.units("Wellon")) == ({"infantry": 2}, {})
    assert set(yin.exhausted_planets) == {"darien", "wellon"}


def test_indoctrination_works_once_in_a_combat_and_in_defence_too(scene):
    sol = scene.seat("sol", units={"101": "carrier, 2 infantry"})
    yin = scene.seat("yin", units={"Wellon": "infantry"}, trade_goods=4)
    scene.dice(1, 1, 1, 1, 8, 1)

    invade_wellon(sol, with_="carrier, 2 infantry", landing="2 infantry")
    yin.play("Indoctrination")
    yin.pay(trade_goods=2)

    assert yin.units("Wellon") == {"infantry": 2}
    assert sol.topic == "end_turn"


def test_indoctrination_needs_two_influence(scene):
    yin = scene.seat("yin", units={"101": "carrier, infantry"}, exhausted=["Darien"], trade_goods=1)
    scene.seat("sol", units={"Wellon": "infantry"})
    scene.dice(8, 1)

    invade_wellon(yin)

    assert yin.topic == "end_turn"


@pytest.fixture
def devotion(scene):
    yin = scene.seat("yin", units={"101": "cruiser"})
    sol = scene.seat("sol", units={"102": "dreadnought, carrier"})
    scene.dice(1, 1, 1)

    yin.attack("102", with_="cruiser")
    yin.play("Devotion")
    return yin, sol


def test_devotion_hits_a_chosen_ship_which_no_other_can_shield(devotion):
    yin, sol = devotion

    yin.choose("carrier")

    assert (yin.units("102"), sol.units("102")) == ({}, {"dreadnought": 1})


def test_the_target_of_devotion_may_sustain_damage(devotion):
    yin, sol = devotion

    yin.choose("dreadnought")
    sol.sustain("dreadnought")

    assert sol.damaged("102") == {"dreadnought": 1}


@pytest.mark.parametrize("cruisers", [1, 2])
def test_devotion_hits_a_ship_that_courageous_to_the_end_has_left(scene, cruisers):
    yin = scene.seat("yin", units={"101": "cruiser"}, hand=["Courageous to the End"])
    sol = scene.seat("sol", units={"102": f"{cruisers} cruisers"})
    scene.dice(1, *[1] * cruisers, 7, 1)

    yin.attack("102", with_="cruiser")
    yin.play("devotion")
    yin.play("Courageous to the End")

    assert sol.units("102") == {}


def test_devotion_needs_a_cruiser_or_destroyer_in_the_combat(scene):
    yin = scene.seat("yin", units={"101": "carrier", "301": "cruiser"})
    scene.seat("sol", units={"102": "carrier"})
    scene.dice(1, 1, 9, 1)

    yin.attack("102", with_="carrier")

    assert yin.topic == "end_turn"


def test_impulse_core_strikes_before_the_barrage_and_past_the_fighters(scene):
    yin = scene.seat("yin", units={"101": "destroyer"}, technologies=["Impulse Core"])
    sol = scene.seat("sol", units={"102": "cruiser, carrier, fighter"})

    yin.attack("102", with_="destroyer")
    yin.play("Impulse Core")
    assert sol.options == ["cruiser/lose", "carrier/lose"]
    sol.lose("cruiser")

    assert (yin.units("102"), sol.units("102")) == ({}, {"carrier": 1, "fighter": 1})


def test_impulse_core_is_for_the_first_round_only(scene):
    yin = scene.seat("yin", units={"101": "cruiser"}, technologies=["Impulse Core"])
    scene.seat("sol", units={"102": "carrier"})
    scene.dice(1, 1, 7, 1)

    yin.attack("102", with_="cruiser")
    yin.decline("react")
    assert yin.options == ["devotion"]
    yin.decline("react")

    assert yin.topic == "end_turn"


@pytest.fixture
def spinner(scene):
    scene.tiles({"101": "Arnor"})
    return {"units": {"Arnor": "space dock"}, "planets": ["Lor"], "technologies": ["Yin Spinner"]}


def test_the_yin_spinner_adds_an_infantry_to_any_own_planet_of_the_system(scene, spinner):
    yin = scene.seat("yin", **spinner)

    yin.activate("101")
    yin.produce("destroyer")
    assert set(yin.options) == {"arnor", "lor"}
    yin.choose("Lor")

    assert yin.units("Lor") == {"infantry": 1}


def test_the_yin_spinner_needs_something_to_be_produced(scene, spinner):
    yin = scene.seat("yin", **spinner)

    yin.activate("101")
    yin.decline("produce")

    assert yin.topic == "end_turn"


def test_greyfire_mutagen_stops_a_faction_technology(scene, spinner):
    yin = scene.seat("yin", **spinner)
    sol = scene.seat("sol", notes=["greyfire_mutagen/yin"])

    yin.activate("101")
    sol.play("Greyfire Mutagen")
    yin.produce("destroyer")

    assert yin.topic == "end_turn"
    assert "greyfire_mutagen/yin" in yin.sheet.notes


def test_greyfire_mutagen_stops_devotion_but_not_the_flagship(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, notes=["greyfire_mutagen/yin"])
    yin = scene.seat("yin", units={"102": "damaged flagship, cruiser"})
    scene.dice(1, 1, 1, 1, 7, 1, 1, 1)

    sol.activate("102")
    sol.play("Greyfire Mutagen")
    sol.move("cruiser")
    yin.lose("flagship")

    assert sol.units("102") == yin.units("102") == {}


def test_greyfire_mutagen_is_not_offered_where_the_yin_play_no_part(scene):
    sol = scene.seat("sol", notes=["greyfire_mutagen/yin"])
    scene.seat("yin")

    sol.activate("102")

    assert sol.topic == "end_turn"


def test_the_van_hauge_takes_every_ship_with_it_and_the_combat_is_drawn(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "dreadnought, carrier, infantry"})
    yin = scene.seat("yin", units={"102": "damaged flagship, fighter", "Wellon": "infantry", "301": "carrier"})
    scene.dice(5, 1, 1, 1, 1)

    sol.attack("102", with_="dreadnought, carrier, infantry")
    yin.lose("flagship")

    assert sol.units("102") == yin.units("102") == {}
    assert (yin.units("Wellon"), yin.units("301")) == ({"infantry": 1}, {"carrier": 1})
    assert "ends in a draw" in scene.log()


def test_a_van_hauge_that_is_only_removed_harms_nothing(scene):
    yin = scene.seat("yin", units={"101": "flagship, cruiser"}, tokens=(3, 1, 2))

    yin.attack("102", with_="flagship, cruiser")
    yin.pick_units("flagship", "trim_fleet")

    assert yin.units("102") == {"cruiser": 1}


def test_a_direct_hit_follows_damage_from_devotion(scene):
    yin = scene.seat("yin", units={"101": "cruiser, carrier"}, hand=["Direct Hit"])
    sol = scene.seat("sol", units={"102": "dreadnought"})
    scene.dice(1, 1, 1)

    yin.attack("102", with_="cruiser, carrier")
    yin.play("Devotion")
    sol.sustain("dreadnought")
    yin.play("Direct Hit")

    assert (yin.units("102"), sol.units("102")) == ({"carrier": 1}, {})
