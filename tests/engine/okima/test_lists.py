"""Composing lists, dealing them out, and what stays secret meanwhile."""

import pytest

from engine.core.command import Command
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.okima.lists.composing import WholeList
from engine.okima.state.empire import ListEntry
from tests.engine.okima.scene import SAY


def test_an_entry_is_checked_against_those_before_it(red):
    red.holds("9R").lists("research_technology", what="automation")

    assert "robots" in red.choices("research_technology")
    with pytest.raises(Refusal) as refused:
        red.lists("research_technology", what="robots").lists("research_technology")
    assert SAY(refused.value.reason) == "You cannot afford it."


def test_nothing_happens_until_all_lists_are_in(scene, red, blue):
    red.lists("research_technology", what="automation")
    scene.answer("red")
    assert ([each.seat for each in scene.game.awaited], red.empire.technologies) == (["blue"], [])

    scene.answer("blue")
    assert red.empire.technologies == ["automation"]


@pytest.mark.parametrize(("purchases_before", "first"), [(1, "red"), (2, "blue")])
def test_lists_are_dealt_two_actions_a_turn_so_the_race_for_a_bonus_stands(scene, red, blue, purchases_before, first):
    for _purchase in range(purchases_before):
        red.lists("build_ships", what="research_ship")
    for player in (red, blue):
        player.lists("research_technology", what="light_ships").goes_on(what="corvette")

    scene.resolve()

    winner, loser = (red, blue) if first == "red" else (blue, red)
    assert (len(winner.empire.warships), len(loser.empire.warships)) == (1, 0)
    assert ("-3R" in winner.change, "-1R" in loser.change) == (True, True)
    assert "only the first to research a technology does" in loser.told
    assert "Skipped" not in scene.said() + winner.told


def test_a_skipped_entry_costs_nothing_and_the_rest_goes_on(scene, red, blue):
    red.units("201", "colony_ship").lists("found_colony", which="without_event")
    scene.resolve()
    blue.units("202", "colony_ship")
    red.units("202", "colony_ship")
    scene.lay("202", "ice_world")
    for player in (red, blue):
        player.lists("found_colony", which="without_event")
    blue.lists("raise_colony", where="202").lists("research_technology", what="automation")

    scene.resolve()

    assert (scene.owner("202"), blue.change, blue.at("202")) == ("red", "-3R", {"colony_ship": 1})
    assert "Skipped: Found a colony in 202. It takes a colony ship on an uninhabited planet" in blue.told


def test_an_entry_can_be_struck_or_dropped_half_way(scene, red):
    red.lists("research_technology", what="automation").lists("research_technology", what="refineries")
    for answer in ("strike_entry", 1, "research_technology", ""):
        scene.answer("red", answer)

    scene.resolve()

    assert red.empire.technologies == ["refineries"]


def test_a_whole_list_is_confirmed_as_one_draft(scene, red):
    scene.orders()
    answers = [{"research_technology": 1}, {"light_ships": 1}, {"corvette": 1}, {}]
    draft = Draft.of(scene.game, "red", red.question.id, answers)
    assert [SAY(entry.text) for entry in draft.entries] == [
        "Listed: Research Light Ships (3 research)",
        "Listed: Build 1 × Corvette in 301 (bonus of Light Ships)",
    ]

    scene.submit(draft.command())
    scene.answer("blue")

    assert red.at("301") == {"corvette": 1}


def test_a_list_that_is_handed_in_whole_is_checked_all_the_same(scene, red):
    scene.orders()
    forged = ListEntry("build_ships", "purchases", {"what": {"titan": 1}}, red.question.prompt)
    whole = WholeList.model_validate({"player": "red", "entries": [vars_of(forged)]})

    scene.submit(Command(seat="red", question=red.question.id, answer={}, orders=[whole]))
    scene.answer("blue")

    assert (red.at("301"), red.change, "Skipped" in red.told) == ({}, "", True)


def vars_of(entry):
    return {name: getattr(entry, name) for name in ("action", "stage", "answers", "words")}


def impression(scene, seat):
    question = scene.game.question_for(seat) if seat else None
    return scene.game.view(seat).save(), scene.said(seat), question and (question.id, question.options)


@pytest.mark.parametrize("observer", ["blue", None])
def test_fleets_equipment_stocks_and_lists_do_not_show(stage, observer):
    impressions = []
    for ships, item, stock, bought in (
        ("corvette", "agent", "9M", "corvette"),
        ("2 titan, tank", "police", "40M", "cruiser"),
    ):
        scene = stage()
        scene.red.knows("light_ships main_ships").units("301", ships).character("301", item).holds(stock)
        scene.red.lists("build_ships", what=bought)
        before = impression(scene, observer)
        scene.resolve()
        impressions.append((before, impression(scene, observer)))

    assert impressions[0] == impressions[1]


def test_a_fleets_owner_and_place_show_and_civil_ships_are_open(scene, red):
    red.units("201", "cruiser, colony_ship")
    view = scene.game.view("blue")

    assert (view.fleets, [ship.design for ship in view.units_at("red", "201")]) == ({"201": ["red"]}, ["colony_ship"])
