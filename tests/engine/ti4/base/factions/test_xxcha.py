import pytest

from data.ti4 import Phase

AGENDAS = ["Fleet Regulations"] * 3


def test_peace_accords_reach_empty_planets_in_and_beside_a_settled_system(scene):
    scene.tiles({"101": "Arnor", "102": "Wellon", "106": "Saudor", "201": "Thibah", "104": "Vefut II"})
    xxcha = scene.seat("xxcha", planets=["Arnor"], strategy_cards=["Diplomacy"])
    sol = scene.seat("sol", planets=["Wellon"], units={"Saudor": "pds", "102": "cruiser"})

    xxcha.play("Diplomacy", "101")
    xxcha.play("Peace Accords")
    assert set(xxcha.options) == {"lor", "wellon", "thibah"}
    xxcha.choose("Wellon")

    assert xxcha.exhausted_planets == ["wellon"]
    assert "wellon" not in sol.planets


@pytest.mark.parametrize(("follows", "gained"), [(True, True), (False, False)])
def test_peace_accords_come_with_following_diplomacy(scene, follows, gained):
    scene.tiles({"203": "Wellon"})
    sol = scene.seat("sol", strategy_cards=["Diplomacy"])
    xxcha = scene.seat("xxcha")
    scene.seat("hacan", tokens=(3, 3, 0))

    sol.play("Diplomacy")
    xxcha.play("follow", "Peace Accords") if follows else xxcha.decline("follow")

    assert ("wellon" in xxcha.planets) is gained


def test_quash_replaces_an_agenda_and_its_replacement_while_tokens_last(scene):
    xxcha = scene.seat("xxcha")
    scene.start(Phase.AGENDA, agendas=AGENDAS)

    xxcha.play("Quash")
    xxcha.play("Quash")

    assert len(scene.game.agenda_deck.discards) == 2
    assert list(scene.awaited.values()) == ["vote"]
    assert xxcha.tokens == (3, 3, 0)


def test_political_favor_replaces_an_agenda_at_the_cost_of_the_xxcha(scene):
    sol = scene.seat("sol", notes=["political_favor/xxcha"])
    xxcha = scene.seat("xxcha")
    scene.start(Phase.AGENDA, agendas=AGENDAS)

    sol.play("Political Favor")
    xxcha.decline("react")

    assert len(scene.game.agenda_deck.discards) == 1
    assert (sol.tokens, xxcha.tokens) == ((3, 3, 2), (3, 3, 1))
    assert "political_favor/xxcha" in xxcha.sheet.notes


def test_political_favor_needs_a_token_of_the_xxcha(scene):
    sol = scene.seat("sol", notes=["political_favor/xxcha"])
    scene.seat("xxcha", tokens=(3, 3, 0))
    scene.start(Phase.AGENDA, agendas=AGENDAS)

    assert not sol.can_play("Political Favor")


def test_instinct_training_cancels_one_card_and_a_second_copy_gets_through(scene):
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed", "Flank Speed"])
    xxcha = scene.seat("xxcha", technologies=["Instinct Training"])

    sol.activate("101")
    sol.play("Flank Speed")
    xxcha.play("Instinct Training")
    sol.play("Flank Speed")
    sol.move("carrier")

    assert sol.hand == []
    assert xxcha.tokens == (3, 3, 1)


def test_instinct_training_cancels_a_sabotage_and_spares_its_owners_card(scene):
    xxcha = scene.seat("xxcha", units={"301": "carrier"}, hand=["Flank Speed"], technologies=["Instinct Training"])
    sol = scene.seat("sol", hand=["Sabotage"])

    xxcha.activate("101")
    xxcha.play("Flank Speed")
    assert xxcha.topic is None
    sol.play("Sabotage")
    xxcha.play("Instinct Training")
    xxcha.move("carrier")

    assert xxcha.units("101") == {"carrier": 1}


def test_the_nullification_field_ends_the_turn_before_later_abilities(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, technologies=["Fleet Logistics"])
    xxcha = scene.seat("xxcha", units={"102": "cruiser"}, technologies=["Nullification Field"])

    sol.activate("102")
    xxcha.play("Nullification Field")

    assert scene.awaited == {"xxcha": "action"}
    assert scene.game.active_system is None
    assert scene.game.systems["102"].tokens == ["sol"]
    assert (sol.tokens, xxcha.tokens) == ((2, 3, 2), (3, 3, 1))


def test_the_nullification_field_needs_a_ship_in_the_system(scene):
    sol = scene.seat("sol")
    scene.seat("xxcha", units={"Archon Ren": "infantry"}, technologies=["Nullification Field"])

    sol.activate("304")

    assert scene.awaited == {"sol": "end_turn"}


@pytest.mark.parametrize(("station", "left"), [("103", {}), ("104", {"cruiser": 1})])
def test_the_loncara_ssodu_fires_into_adjacent_systems(scene, station, left):
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("xxcha", units={station: "flagship"})
    scene.dice(1, 1, 5)

    sol.attack("102", with_="cruiser")
    scene.play_on()

    assert sol.units("102") == left
