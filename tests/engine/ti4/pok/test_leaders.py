"""Leaders that unlock, and leaders that serve another player."""

import pytest

from bot.games.ti4.leader_sheet import leader_lines
from data.ti4 import Phase, Rule
from engine.core.abilities.ordering import public_reactions
from tests.actor import refused


@pytest.mark.parametrize(("scored", "unlocked"), [(["Develop Weaponry", "Form a Spy Network"], True), ([], False)])
def test_a_hero_unlocks_with_the_third_objective_whatever_the_points(scene, scored, unlocked):
    sol = scene.seat("sol", locked=["Jace X"], scored=scored, points=5, trade_goods=5)
    scene.start(Phase.STATUS, objectives=["Negotiate Trade Routes"])

    scene.play_on(until="arrange_tokens")

    assert "negotiate_trade_routes" in sol.sheet.scored
    assert ("jace_x" in sol.sheet.leaders) is unlocked


def test_a_commander_stays_unlocked_without_its_condition(scene):
    sol = scene.seat("sol", leaders=["Claire Gibson"])

    sol.activate("101")
    scene.play_on()

    assert sol.sheet.leaders == ["claire_gibson"]


def sustain_once(scene, faction, letnev, **holdings):
    player = scene.seat(faction, units={"101": "dreadnought"}, **holdings)
    scene.seat("hacan", units={"102": "cruiser"})
    scene.seat("letnev", **letnev)
    scene.dice(10, 10)

    player.attack("102", with_="dreadnought")
    player.sustain("dreadnought")
    return player


@pytest.mark.parametrize(("state", "goods"), [("leaders", 1), ("locked", 0)])
def test_an_alliance_shares_a_commander_only_if_it_is_unlocked(scene, state, goods):
    sol = sustain_once(scene, "sol", {state: ["Rear Admiral Farran"]}, notes_in_play=["alliance/letnev"])

    assert sol.sheet.trade_goods == goods


@pytest.mark.parametrize(("tokens", "goods"), [(["letnev"], 1), (["hacan"], 0)])
def test_imperia_shares_the_commander_of_a_player_whose_token_is_in_the_fleet_pool(scene, tokens, goods):
    mahact = sustain_once(scene, "mahact", {"leaders": ["Rear Admiral Farran"]}, foreign_tokens=tokens)

    assert mahact.sheet.trade_goods == goods


@pytest.mark.parametrize(
    ("note", "face_up"), [("alliance", True), ("support_for_the_throne", True), ("ceasefire", False)]
)
def test_an_alliance_is_played_as_it_is_received(scene, note, face_up):
    sol = scene.seat("sol", units={"101": "cruiser"})
    letnev = scene.seat("letnev", units={"102": "cruiser"})

    letnev.offer(sol, give={f"{note}/letnev": 1})
    sol.accept(letnev)

    assert sol.sheet.notes_in_play == [f"{note}/letnev"] * face_up
    assert "sol" not in scene.game.note_suspects["alliance/letnev"]


@pytest.mark.parametrize(("system", "returned"), [("304", True), ("101", False)])
def test_an_alliance_goes_back_when_its_holder_activates_even_a_structure_of_its_owner(scene, system, returned):
    sol = scene.seat("sol", notes_in_play=["alliance/letnev"])
    letnev = scene.seat("letnev", units={"Arc Prime": "space dock"})

    sol.activate(system)

    assert ("alliance/letnev" in letnev.sheet.notes) is returned


def test_hubris_keeps_an_alliance_from_being_given(scene):
    mahact = scene.seat("mahact")
    letnev = scene.seat("letnev")

    with refused(Rule.PROMISSORY_NOTES):
        letnev.offer(mahact, give={"alliance/letnev": 1})


@pytest.mark.parametrize("exhausted", [[], ["Viscount Unlenn"]])
def test_ssruu_copies_an_agent_and_is_exhausted_in_its_place(scene, exhausted):
    yssaril = scene.seat("yssaril", units={"101": "cruiser"}, leaders=["Ssruu"])
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    letnev = scene.seat("letnev", leaders=["Viscount Unlenn"], exhausted=exhausted)
    scene.dice(1, 10, 1)

    yssaril.attack("102", with_="cruiser")
    yssaril.choose("viscount_unlenn/ssruu")
    if not exhausted:
        letnev.decline()
    scene.play_on()

    assert hacan.units("102") == {}
    assert "ssruu" in yssaril.sheet.exhausted
    assert ("viscount_unlenn" in letnev.sheet.exhausted) is bool(exhausted)


def test_ssruu_and_the_agent_that_it_copies_both_add_a_die(scene):
    yssaril = scene.seat("yssaril", units={"101": "cruiser"}, leaders=["Ssruu"])
    letnev = scene.seat("letnev", leaders=["Viscount Unlenn"])
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(1, 1, 10, 1)

    yssaril.attack("102", with_="cruiser")
    yssaril.choose("viscount_unlenn/ssruu")
    letnev.choose("Viscount Unlenn")
    yssaril.choose("cruiser/yssaril")
    letnev.choose("cruiser/yssaril")

    assert (hacan.units("102"), scene.dice_left) == ({}, [])


def test_ssruu_has_no_agent_of_a_faction_that_is_not_playing(scene):
    yssaril = scene.seat("yssaril", units={"101": "cruiser"}, leaders=["Ssruu"])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(10, 1)

    yssaril.attack("102", with_="cruiser")

    assert yssaril.topic == "end_turn"


def test_the_yssaril_are_briefed_on_each_agent_that_they_copy(scene):
    scene.seat("yssaril", leaders=["Ssruu"])
    scene.seat("letnev", leaders=["Viscount Unlenn"])
    scene.seat("sol")

    assert "viscount_unlenn" in public_reactions(scene.game, "yssaril")
    assert "viscount_unlenn" not in public_reactions(scene.game, "sol")


def test_a_hand_says_how_each_leader_stands(scene):
    own = {"leaders": ["Evelyn DeLouis"], "exhausted": ["Evelyn DeLouis"], "locked": ["Claire Gibson", "Jace X"]}
    scene.seat("sol", notes_in_play=["alliance/letnev"], **own)
    scene.seat("letnev", leaders=["Rear Admiral Farran"])

    lines = [scene.words(line) for line in leader_lines(scene.game.view("sol"), "sol")]

    assert [line.partition(":")[0] for line in lines] == [
        "> **Evelyn DeLouis** (Agent, exhausted)",
        "> **Rear Admiral Farran** (Commander, shared by Letnev)",
        "> **Claire Gibson** (Commander, locked at 4 of 12)",
        "> **Jace X** (Hero, locked at 0 of 3)",
    ]
    assert lines[2].endswith("Unlock: Your planets have 12 resources in all.")
