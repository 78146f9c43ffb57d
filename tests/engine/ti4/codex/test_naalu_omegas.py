"""The omega printings of the Naalu's agent, commander and mech."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.council import convene


def test_zeu_gives_a_tactical_action_that_takes_no_token(scene):
    scene.tiles({"201": "Wellon"})
    naalu = scene.seat("naalu", units={"301": "carrier, infantry"}, leaders=["Z'eu"], tokens=(0, 3, 2))

    naalu.play("Z'eu", "naalu", "201")
    naalu.move("carrier, infantry")
    naalu.land("infantry on Wellon")

    assert "wellon" in naalu.planets
    assert (scene.game.systems["201"].tokens, naalu.tokens, naalu.topic) == ([], (0, 3, 2), "end_turn")


def test_zeu_opens_neither_a_home_system_nor_one_with_the_players_token(scene):
    naalu = scene.seat("naalu", leaders=["Z'eu"], activated=["201"])

    naalu.play("Z'eu", "naalu")

    assert not {"301", "304", "201"} & set(naalu.options)
    with refused(Rule.ACTIVE_SYSTEM):
        naalu.choose("201")


def lend_an_action(scene, hacan=None, **holdings):
    naalu = scene.seat("naalu", leaders=["Z'eu"])
    sol = scene.seat("sol", units={"304": "cruiser"}, **holdings)
    other = scene.seat("hacan", **hacan or {})
    naalu.play("Z'eu", "sol")
    return naalu, sol, other


def test_zeu_makes_another_player_active_without_giving_them_a_turn(scene):
    naalu, sol, _hacan = lend_an_action(scene, passed=True, technologies=["Fleet Logistics"])

    sol.choose("203")
    assert scene.game.active_player == "sol"
    sol.move("cruiser")

    assert (sol.units("203"), sol.tokens, sol.sheet.passed) == ({"cruiser": 1}, (3, 3, 2), True)
    assert (scene.game.active_player, naalu.topic) == ("naalu", "end_turn")


def test_the_player_whom_zeu_chooses_may_decline(scene):
    _naalu, sol, _hacan = lend_an_action(scene)

    sol.decline()

    assert scene.awaited == {"naalu": "end_turn"}


def test_what_would_end_the_chosen_players_turn_ends_only_their_action(scene):
    scene.law("Minister of Peace", owner="hacan")
    _naalu, sol, hacan = lend_an_action(scene, hacan={"units": {"203": "destroyer"}})

    sol.choose("203")
    hacan.play("Minister of Peace")

    assert (scene.awaited, scene.game.active_player) == ({"naalu": "end_turn"}, "naalu")


def test_master_plan_gives_the_chosen_player_another_action(scene):
    _naalu, sol, _hacan = lend_an_action(scene, hand=["Master Plan"])

    sol.choose("203")
    sol.move("cruiser")
    sol.play("Master Plan")

    assert "tactical_action" in sol.options


def test_an_activation_through_zeu_sends_a_note_back(scene):
    _naalu, sol, hacan = lend_an_action(
        scene, hacan={"units": {"203": "destroyer"}}, notes_in_play=["support_for_the_throne/hacan"], points=1
    )

    sol.choose("203")

    assert (sol.sheet.points, "support_for_the_throne/hacan" in hacan.sheet.notes) == (0, True)


def test_a_ceasefire_answers_an_activation_through_zeu(scene):
    naalu, sol, hacan = lend_an_action(scene, hacan={"units": {"203": "destroyer"}, "notes": ["ceasefire/sol"]})

    sol.choose("203")
    hacan.play("ceasefire/sol")

    assert (sol.units("304"), naalu.topic) == ({"cruiser": 1}, "end_turn")


def test_zeu_opens_no_start_of_a_turn_to_the_chosen_player(scene):
    naalu = scene.seat("naalu", leaders=["Z'eu"])
    saar = scene.seat("saar", units={"304": "space dock"}, technologies=["Chaos Mapping"])

    naalu.play("Z'eu", "saar")
    saar.choose("101")
    naalu.end_turn()

    assert "Chaos Mapping" not in scene.log()
    assert saar.can_play("Chaos Mapping")


def test_maban_shows_the_notes_of_neighbors_and_both_ends_of_the_agenda_deck(scene):
    scene.seat("sol", units={"201": "cruiser"}, notes=["ceasefire/hacan"])
    scene.seat("hacan")
    naalu = scene.seat("naalu", units={"101": "cruiser"}, leaders=["M'aban"])
    scene.start(agendas=["Mutiny"])
    last = scene.game.box.agendas[scene.game.agenda_deck.cards[-1]].name

    naalu.aside({"use/maban": 1})

    told = [scene.words(entry.text) for entry in scene.entries if entry.audience == "naalu"]
    assert ["Mutiny" in told[0], last in told[1], "Ceasefire" in told[2], len(told)] == [True, True, True, 3]
    assert "Mutiny" not in scene.log("sol")
    assert scene.awaited == {"sol": "action"}


def test_maban_does_not_see_the_hidden_agenda_of_covert_legislation(scene):
    scene.seat("sol")
    naalu = scene.seat("naalu", leaders=["M'aban"])
    convene(scene, "Covert Legislation", "Mutiny", "Fleet Regulations")

    naalu.aside({"use/maban": 1})

    assert "Fleet Regulations" in scene.log("naalu")
    assert "Mutiny" not in scene.log("naalu")


def test_maban_does_not_see_the_agendas_that_politics_is_sorting(scene):
    sol = scene.seat("sol", strategy_cards=["Politics"])
    naalu = scene.seat("naalu", leaders=["M'aban"])
    scene.start(agendas=["Mutiny"])
    sol.play("Politics", "naalu")

    naalu.aside({"use/maban": 1})

    assert "Mutiny" not in scene.log("naalu")


@pytest.mark.parametrize(("fleet", "unlocked"), [("carrier, infantry", True), ("carrier", False)])
def test_maban_unlocks_with_a_ground_force_next_to_mecatol_rex(scene, fleet, unlocked):
    naalu = scene.seat("naalu", units={"201": fleet}, locked=["M'aban"])

    naalu.attack("101", with_=fleet)

    assert ("maban" in naalu.sheet.leaders) is unlocked


@pytest.mark.parametrize(("place", "fired"), [("Wellon", False), ("201", False), ("Druaa", True)])
def test_the_iconoclast_stops_a_barrage_in_its_system(scene, place, fired):
    scene.tiles({"201": "Wellon"})
    sol = scene.seat("sol", units={"301": "destroyer"})
    units = {"201": "carrier, fighter"}
    scene.seat("naalu", units=units | {place: f"{units.get(place, '')}, mech"})
    scene.dice(*[1] * 2 * fired, 1, 10, 10)

    sol.attack("201", with_="destroyer")
    scene.play_on()

    assert ("barrage" in scene.log()) is fired
