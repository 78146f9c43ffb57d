import pytest

SUPERNOVA = 43


@pytest.mark.parametrize(("choice", "placed"), [("fighter", {"fighter": 2}), ("destroyer", {"destroyer": 1})])
def test_star_forge_places_ships_beside_a_war_sun(scene, choice, placed):
    muaat = scene.seat("muaat", units={"101": "war sun"})

    muaat.play("Star Forge", choice)

    assert muaat.units("101") == {"war_sun": 1, **placed}
    assert muaat.tokens == (3, 3, 1)
    assert muaat.topic == "end_turn"


@pytest.mark.parametrize(("units", "tokens"), [("cruiser", (3, 3, 2)), ("war sun, flagship", (3, 3, 0))])
def test_star_forge_and_the_inferno_need_their_ship_and_a_token(scene, units, tokens):
    muaat = scene.seat("muaat", units={"101": units}, tokens=tokens)

    assert not muaat.can_play("Star Forge")
    assert not muaat.can_play("The Inferno")


def test_the_inferno_places_a_cruiser(scene):
    muaat = scene.seat("muaat", units={"101": "flagship"})

    muaat.play("The Inferno")

    assert muaat.units("101") == {"flagship": 1, "cruiser": 1}
    assert muaat.tokens == (3, 3, 1)


@pytest.mark.parametrize(("faction", "passes"), [("muaat", True), ("sol", False)])
def test_gashlai_physiology_crosses_a_supernova(scene, faction, passes):
    scene.tiles({"201": SUPERNOVA})
    player = scene.seat(faction, units={"301": "cruiser"})

    player.activate("101")

    assert ("cruiser/301" in player.options) is passes


@pytest.mark.parametrize(("technologies", "enters"), [([], False), (["Magmus Reactor"], True)])
def test_only_magmus_reactor_stops_in_a_supernova(scene, technologies, enters):
    scene.tiles({"201": SUPERNOVA})
    muaat = scene.seat("muaat", units={"301": "cruiser"}, technologies=technologies)

    muaat.activate("201")

    assert ("cruiser/301" in muaat.options) is enters


@pytest.mark.parametrize(
    ("supernova", "fleet", "order", "goods"),
    [("201", "", "cruiser", 1), ("101", "war sun", "cruiser", 1), ("101", "", "cruiser", 0), ("101", "", "war sun", 0)],
)
def test_magmus_reactor_pays_beside_a_supernova_or_a_war_sun_that_was_there(scene, supernova, fleet, order, goods):
    scene.tiles({supernova: SUPERNOVA, "102": "Abyz", "103": "Bereg"})
    muaat = scene.seat(
        "muaat",
        units={"Muaat": "space dock", "301": fleet},
        planets=["Abyz", "Fria", "Bereg"],
        technologies=["Magmus Reactor"],
    )

    muaat.activate("301")
    muaat.produce(order)

    assert muaat.sheet.trade_goods == goods


@pytest.mark.parametrize(("technologies", "reaches"), [([], False), (["Prototype War Sun II"], True)])
def test_prototype_war_sun_ii_moves_three(scene, technologies, reaches):
    muaat = scene.seat("muaat", units={"301": "war sun"}, technologies=technologies)

    muaat.activate("102")

    assert ("war_sun/301" in muaat.options) is reaches


def test_a_prototype_war_sun_bombards_through_a_shield(scene):
    scene.tiles({"102": "Wellon"})
    muaat = scene.seat("muaat", units={"101": "war sun"})
    sol = scene.seat("sol", units={"Wellon": "pds, 3 infantry"})
    scene.dice(3, 3, 2)

    muaat.attack("102", with_="war sun")
    sol.decline("space_cannon")
    muaat.take_suggestion("bombard")

    assert sol.units("Wellon") == {"infantry": 1, "pds": 1}


def test_fires_of_the_gashlai_trades_a_muaat_fleet_token_for_war_suns(scene):
    sol = scene.seat("sol", notes=["fires_of_the_gashlai/muaat"])
    muaat = scene.seat("muaat", units={"101": "3 cruisers"})

    sol.play("fires_of_the_gashlai/muaat")

    assert sol.sheet.technologies == ["war_sun"]
    assert muaat.tokens == (3, 2, 2)
    assert muaat.units("101") == {"cruiser": 2}
    assert "fires_of_the_gashlai/muaat" in muaat.sheet.notes


@pytest.mark.parametrize(("technologies", "fleet"), [(["war_sun"], 3), ([], 0)])
def test_fires_of_the_gashlai_has_to_be_resolved_in_full(scene, technologies, fleet):
    sol = scene.seat("sol", notes=["fires_of_the_gashlai/muaat"], technologies=technologies)
    scene.seat("muaat", tokens=(3, fleet, 2))

    assert not sol.can_play("fires_of_the_gashlai/muaat")
