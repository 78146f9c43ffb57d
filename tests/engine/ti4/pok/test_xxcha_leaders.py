"""The leaders and the mech of the Xxcha Kingdom, as first printed."""

import pytest

from engine.ti4.rules.agenda_phase import votes_available
from engine.ti4.simulation.invariants import census
from tests.engine.ti4.council import convene, laws

FILLERS = ["Arms Reduction", "Economic Equality", "Wormhole Research"]


@pytest.mark.parametrize(("system", "left"), [("201", 1), ("101", 2)])
def test_ggrocuto_rinn_readies_a_planet_and_takes_an_infantry_off_it_if_it_is_near(scene, system, left):
    scene.tiles({system: "Wellon"})
    xxcha = scene.seat("xxcha", leaders=["Ggrocuto Rinn"])
    sol = scene.seat("sol", units={"Wellon": "2 infantry"}, exhausted=["Wellon"])

    xxcha.play("Ggrocuto Rinn")
    scene.play_on()

    assert (sol.exhausted_planets, sol.units("Wellon")) == ([], {"infantry": left})


def test_ggrocuto_rinn_needs_an_exhausted_planet(scene):
    assert not scene.seat("xxcha", leaders=["Ggrocuto Rinn"]).can_play("Ggrocuto Rinn")


def test_elder_qanoj_adds_a_vote_for_each_planet_even_without_influence(scene):
    scene.tiles({"201": "Abyz"})
    scene.seat("sol")
    xxcha = scene.seat("xxcha", leaders=["Elder Qanoj"], planets=["Abyz"])
    convene(scene, "Mutiny")
    xxcha.decline("react")

    xxcha.vote("for", "Archon Ren", "Abyz")

    assert "casts 5 votes" in scene.log()


def test_elder_qanoj_votes_in_spite_of_a_rider(scene):
    scene.seat("sol")
    xxcha = scene.seat("xxcha", leaders=["Elder Qanoj"], hand=["Trade Rider"], tokens=(3, 3, 0))
    convene(scene, "Mutiny")

    xxcha.play("Trade Rider", "for")

    assert xxcha.topic == "vote"


def test_elder_qanoj_lets_an_allied_nekro_vote(scene):
    scene.seat("xxcha", leaders=["Elder Qanoj"])
    scene.seat("nekro", notes_in_play=["alliance/xxcha"])

    assert votes_available(scene.game, "nekro") == 1


def test_elder_qanoj_adds_no_vote_under_representative_government(scene):
    scene.law("Representative Government")
    scene.seat("xxcha", leaders=["Elder Qanoj"])

    assert votes_available(scene.game, "xxcha") == 1


@pytest.mark.parametrize(("planets", "unlocked"), [(["Mecatol Rex", "Wellon"], True), (["Mecatol Rex"], False)])
def test_elder_qanoj_unlocks_at_12_influence(scene, planets, unlocked):
    scene.tiles({"201": "Wellon"})
    xxcha = scene.seat("xxcha", locked=["Elder Qanoj"], planets=planets)

    xxcha.activate("101")

    assert ("elder_qanoj" in xxcha.sheet.leaders) is unlocked


def hold_session(scene, first, second, *, then=(), sol=None, in_order=True, **holdings):
    xxcha = scene.seat("xxcha", leaders=["Xxekir Grom"], **{"tokens": (3, 3, 0), **holdings})
    other = scene.seat("sol", **sol or {})
    scene.start(agendas=[first, second, *FILLERS, *then])

    xxcha.play("Xxekir Grom")
    if scene.game.laws:
        xxcha.decline()
    xxcha.choose(first)
    xxcha.choose(second)
    if in_order:
        xxcha.choose(first)
    return xxcha, other


def test_xxekir_grom_decides_two_of_five_agendas_alone(scene):
    xxcha, sol = hold_session(
        scene, "Mutiny", "Fleet Regulations", sol={"hand": ["Veto", "Trade Rider"]}, exhausted=["Archon Ren"]
    )
    dealt = census(scene.game)

    xxcha.choose("for")
    xxcha.choose("for")

    assert (xxcha.sheet.points, sol.sheet.points, laws(scene)) == (1, 0, ["fleet_regulations"])
    assert (xxcha.topic, xxcha.exhausted_planets) == ("end_turn", ["archon_ren"])
    assert (len(scene.game.agenda_deck.discards), census(scene.game)) == (4, dealt)


def test_xxekir_grom_may_repeal_a_law_first(scene):
    scene.law("Fleet Regulations")
    xxcha = scene.seat("xxcha", leaders=["Xxekir Grom"])

    xxcha.play("Xxekir Grom", "Fleet Regulations")

    assert (laws(scene), len(xxcha.options)) == ([], 5)


def test_the_xxcha_may_quash_an_agenda_of_xxekir_groms(scene):
    xxcha, _sol = hold_session(
        scene, "Mutiny", "Fleet Regulations", then=["Executive Sanctions"], tokens=(3, 3, 1), in_order=False
    )

    xxcha.play("Quash")
    xxcha.choose("Executive Sanctions")
    xxcha.choose("for")
    xxcha.choose("for")

    assert laws(scene) == ["executive_sanctions", "fleet_regulations"]


def test_both_of_xxekir_groms_agendas_are_revealed_before_either_is_resolved(scene):
    xxcha, _sol = hold_session(
        scene, "Mutiny", "Fleet Regulations", then=["Executive Sanctions"], tokens=(3, 3, 1), in_order=False
    )

    xxcha.decline()
    assert "Agenda: Fleet Regulations" in scene.log()
    xxcha.play("Quash")
    assert xxcha.options == ["mutiny", "executive_sanctions"]
    xxcha.choose("Executive Sanctions")
    xxcha.choose("for")

    assert (laws(scene), xxcha.question.about) == (["executive_sanctions"], ("mutiny",))


@pytest.mark.parametrize("first", ["Mutiny", "Fleet Regulations"])
@pytest.mark.parametrize(("on_mutiny", "on_the_other", "goods"), [("for", "against", 5), ("against", "for", 0)])
def test_a_rider_of_the_xxcha_goes_with_its_own_agenda(scene, first, on_mutiny, on_the_other, goods):
    xxcha, _sol = hold_session(scene, "Mutiny", "Fleet Regulations", hand=["Trade Rider"], in_order=False)
    xxcha.play("Trade Rider", "for")
    scene.restore(scene.game.save())

    xxcha.choose(first)
    for _agenda in range(2):
        xxcha.choose(on_mutiny if xxcha.question.about == ("mutiny",) else on_the_other)

    assert (xxcha.sheet.trade_goods, xxcha.topic, scene.game.effects) == (goods, "end_turn", [])


def test_representative_government_does_not_bind_xxekir_grom(scene):
    xxcha, _sol = hold_session(scene, "Representative Government", "Mutiny")

    xxcha.choose("for")
    xxcha.choose("for")

    assert (len(laws(scene)), xxcha.sheet.points) == (1, 1)


def test_xxekir_groms_agendas_score_neither_dictate_policy_nor_drive_the_debate(scene):
    scene.law("Fleet Regulations")
    scene.law("Executive Sanctions")
    xxcha, _sol = hold_session(scene, "Minister of Policy", "Mutiny", secrets=["Dictate Policy", "Drive the Debate"])

    xxcha.choose("xxcha")
    xxcha.choose("against")

    assert (len(laws(scene)), xxcha.sheet.claims, xxcha.sheet.scored) == (3, [], [])


def test_xxekir_grom_recounts_a_law_with_miscount_disclosed(scene):
    scene.law("Executive Sanctions")
    xxcha, _sol = hold_session(scene, "Miscount Disclosed", "Fleet Regulations")

    xxcha.choose("against")
    xxcha.choose("for")

    assert (laws(scene), xxcha.topic) == (["fleet_regulations"], "end_turn")


def test_an_execution_by_xxekir_grom_does_not_reach_the_agenda_phase(scene):
    xxcha, sol = hold_session(scene, "Public Execution", "Fleet Regulations", sol={"hand": ["Veto"]})

    xxcha.choose("sol")
    xxcha.choose("for")

    assert (sol.hand, votes_available(scene.game, "sol")) == ([], 2)


def test_xxekir_grom_votes_blindly_on_covert_legislation(scene):
    xxcha, _sol = hold_session(scene, "Covert Legislation", "Fleet Regulations", then=["Mutiny"])

    assert "Mutiny" not in scene.log("sol")
    xxcha.choose("for")

    assert (xxcha.sheet.points, xxcha.question.about) == (1, ("fleet_regulations",))


@pytest.mark.parametrize(("system", "fires"), [("201", True), ("101", False)])
def test_indomitus_fires_into_adjacent_systems(scene, system, fires):
    scene.tiles({"302": "Wellon"})
    sol = scene.seat("sol", units={"301": "cruiser"})
    xxcha = scene.seat("xxcha", units={"Wellon": "mech"})

    sol.attack(system, with_="cruiser")

    assert (xxcha.topic == "space_cannon") is fires
