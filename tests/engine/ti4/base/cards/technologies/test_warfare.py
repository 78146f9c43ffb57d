import pytest

from engine.ti4.rules.roles import ships_in

MAGEN = "Magen Defense Grid"


@pytest.mark.parametrize(("technologies", "left"), [(["Plasma Scoring"], 2), ([], 3)])
def test_plasma_scoring_adds_one_die_to_a_bombardment(scene, technologies, left):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": "2 dreadnoughts"}, technologies=technologies)
    muaat = scene.seat("muaat", units={"Saudor": "5 infantry"})
    scene.dice(10, 10, 10, 10)

    sol.attack("102", with_="2 dreadnoughts")
    sol.take_suggestion("bombard")

    assert muaat.units("Saudor") == {"infantry": left}


@pytest.mark.parametrize(("chosen", "other"), [("Abyz", "Fria"), ("Fria", "Abyz")])
def test_plasma_scoring_helps_against_one_planet_named_before_the_dice(scene, chosen, other):
    scene.tiles({"102": "Abyz"})
    sol = scene.seat("sol", units={"101": "2 dreadnoughts"}, technologies=["Plasma Scoring"])
    muaat = scene.seat("muaat", units={"Abyz": "3 infantry", "Fria": "3 infantry"})

    sol.attack("102", with_="2 dreadnoughts")
    sol.pick_units("dreadnought on Abyz, dreadnought on Fria", "bombard")
    scene.dice(10, 10, 10)
    sol.choose(chosen)

    assert (muaat.units(chosen), muaat.units(other)) == ({"infantry": 1}, {"infantry": 2})


def test_plasma_scoring_adds_one_die_in_space_and_one_for_each_planet_defended(scene):
    scene.tiles({"102": "Abyz"})
    sol = scene.seat("sol", units={"101": "carrier, 2 infantry"})
    muaat = scene.seat("muaat", units={"Abyz": "pds", "Fria": "pds"}, technologies=["Plasma Scoring"])
    scene.dice(1, 1, 1)

    sol.attack("102", with_="carrier, 2 infantry")
    muaat.choose("sol")
    assert scene.dice_left == []

    scene.dice(1, 10, 1, 10)
    sol.land("infantry on Abyz, infantry on Fria")
    scene.play_on()

    assert sol.planets == ["jord"]


def test_plasma_scoring_adds_nothing_in_combat(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, technologies=["Plasma Scoring"])
    scene.seat("muaat", units={"102": "cruiser"})
    scene.dice(10, 1, 1)

    sol.attack("102", with_="cruiser")

    assert scene.dice_left == [1]


def land_against_magen(scene, defenders, fleet="carrier"):
    scene.tiles({"102": "Saudor"})
    muaat = scene.seat("muaat", units={"101": f"{fleet}, 2 infantry"})
    winnu = scene.seat("winnu", units={"Saudor": defenders}, technologies=[MAGEN])

    muaat.attack("102", with_=f"{fleet}, 2 infantry")
    while muaat.topic != "land":
        (muaat if muaat.topic else winnu).decline()
    muaat.land("2 infantry")
    if winnu.topic == "space_cannon":
        winnu.decline()
    return muaat, winnu


def test_magen_defense_grid_stops_the_invaders_dice_for_one_round(scene):
    muaat, winnu = land_against_magen(scene, "infantry, pds")
    scene.dice(10, 10, 1)

    winnu.play(MAGEN)

    assert muaat.units("Saudor") == {"infantry": 1}
    assert scene.dice_left == []
    assert winnu.sheet.exhausted[-1] == "magen_defense_grid"


def test_magen_defense_grid_can_be_kept_for_a_later_round(scene):
    _muaat, winnu = land_against_magen(scene, "infantry, pds")
    scene.dice(1, 1, 1)

    winnu.decline("react")

    assert winnu.can_play(MAGEN)
    assert scene.dice_left == []


@pytest.mark.parametrize(("defenders", "fleet"), [("infantry, space dock", "carrier"), ("infantry, pds", "war sun")])
def test_magen_defense_grid_needs_a_working_shield(scene, defenders, fleet):
    scene.dice(10, 10, 1)

    muaat, _winnu = land_against_magen(scene, defenders, fleet)

    assert "saudor" in muaat.planets


def armoured_fight(scene, fleet):
    """Sol can always retreat, so the combat stops before each round's dice."""
    sol = scene.seat("sol", units={"101": "cruiser", "103": "cruiser"})
    muaat = scene.seat("muaat", units={"102": fleet}, technologies=["Duranium Armor"])
    sol.attack("102", with_="cruiser from 101")
    return sol, muaat


def test_duranium_armor_repairs_only_damage_from_before_the_round(scene):
    sol, muaat = armoured_fight(scene, "dreadnought")
    scene.dice(10, 1, 1, 1)

    sol.decline("announce_retreat")
    muaat.sustain("dreadnought")
    assert muaat.damaged("102") == {"dreadnought": 1}

    sol.decline("announce_retreat")
    assert muaat.damaged("102") == {}


def test_duranium_armor_tells_two_dreadnoughts_apart(scene):
    sol, muaat = armoured_fight(scene, "damaged dreadnought, dreadnought")
    scene.dice(10, 1, 1)

    sol.decline("announce_retreat")
    muaat.sustain("dreadnought")

    assert [ship.damaged for ship in ships_in(scene.game, "102", "muaat")] == [False, True]


def test_duranium_armor_repairs_one_unit_of_the_players_choice(scene):
    sol, muaat = armoured_fight(scene, "damaged dreadnought, damaged flagship")
    scene.dice(1, 1, 1, 1)

    sol.decline("announce_retreat")
    muaat.choose("dreadnought")

    assert muaat.damaged("102") == {"flagship": 1}


def test_duranium_armor_repairs_nothing_outside_the_combat(scene):
    sol = scene.seat("sol", units={"101": "cruiser", "301": "damaged dreadnought"}, technologies=["Duranium Armor"])
    scene.seat("muaat", units={"102": "cruiser"})
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")

    assert sol.damaged("301") == {"dreadnought": 1}


def test_when_armour_lets_neither_side_win_the_attacker_gives_way(scene):
    armour = ["Duranium Armor", "Non-Euclidean Shielding"]
    letnev = scene.seat("letnev", units={"101": "2 dreadnoughts"}, technologies=armour)
    nekro = scene.seat("nekro", units={"102": "2 dreadnoughts"}, technologies=armour)
    scene.dice(1, 1, 1, 1)

    letnev.attack("102", with_="2 dreadnoughts")

    assert (letnev.units("102"), nekro.units("102")) == ({}, {"dreadnought": 2})


@pytest.mark.parametrize(("fleet", "fires"), [("3 cruisers", True), ("cruiser, carrier, 3 fighters", False)])
def test_assault_cannon_needs_three_ships_that_are_no_fighters(scene, fleet, fires):
    sol = scene.seat("sol", units={"101": fleet, "103": "cruiser"}, technologies=["Assault Cannon"])
    muaat = scene.seat("muaat", units={"102": "dreadnought, carrier, fighter"})

    sol.attack("102", with_=fleet)

    assert muaat.options == (["carrier/102", "dreadnought/102"] if fires else [])


def test_assault_cannon_destroys_outright_and_only_once(scene):
    sol = scene.seat("sol", units={"101": "3 cruisers", "103": "cruiser"}, technologies=["Assault Cannon"])
    muaat = scene.seat("muaat", units={"102": "2 dreadnoughts"})
    scene.dice(1, 1, 1, 1)

    sol.attack("102", with_="3 cruisers from 101")
    sol.decline("announce_retreat")

    assert (muaat.units("102"), muaat.damaged("102")) == ({"dreadnought": 1}, {})


@pytest.mark.parametrize(("defenders", "attackers_left"), [(3, 3), (4, 2)])
def test_the_attackers_assault_cannon_fires_first(scene, defenders, attackers_left):
    sol = scene.seat("sol", units={"101": "3 cruisers", "103": "cruiser"}, technologies=["Assault Cannon"])
    muaat = scene.seat(
        "muaat", units={"102": f"{defenders} cruisers"}, technologies=["Assault Cannon"], tokens=(3, 4, 2)
    )

    sol.attack("102", with_="3 cruisers from 101")

    assert (sol.units("102"), muaat.units("102")) == ({"cruiser": attackers_left}, {"cruiser": defenders - 1})


def test_assault_cannon_cannot_take_a_floating_factory(scene):
    sol = scene.seat("sol", units={"101": "3 cruisers", "103": "cruiser"}, technologies=["Assault Cannon"])
    saar = scene.seat("saar", units={"102": "space dock, cruiser, fighter"})

    sol.attack("102", with_="3 cruisers from 101")

    assert saar.units("102") == {"space_dock": 1, "fighter": 1}
