"""Rules 1 and 10."""

import pytest

from data.ti4 import BASE_BOX, Phase
from tests.engine.ti4.council import adjourn, convene, decide, laws, resolve, seat_council


def test_1_1_the_deck_holds_fifty_laws_and_directives(scene):
    seat_council(scene)

    deck = scene.game.agenda_deck.cards

    assert (len(set(deck)), sum(BASE_BOX.agendas[card].is_law for card in deck)) == (50, 34)


def test_1_2_a_law_goes_on_changing_the_rules_in_later_rounds(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": ["Summit"]})
    resolve(scene, "Fleet Regulations", "for")
    adjourn(scene)

    hacan.play("Summit")

    assert (scene.game.round, hacan.question.by_id["fleet"].most) == (2, 1)


@pytest.mark.parametrize(
    ("agenda", "outcome", "owner"), [("fleet_regulations", "for", None), ("minister_of_policy", "hacan", "hacan")]
)
def test_1_3_and_1_4_a_law_that_passes_lies_in_the_middle_or_with_its_owner(scene, agenda, outcome, owner):
    seat_council(scene)

    resolve(scene, agenda, outcome)

    assert [(law.card, law.owner) for law in scene.game.laws] == [(agenda, owner)]
    assert scene.game.agenda_deck.discards == []


def test_1_5_a_discarded_law_is_no_longer_in_force(scene):
    scene.law("Representative Government")
    _sol, hacan, _letnev = seat_council(scene)

    resolve(scene, "Judicial Abolishment", "Representative Government")
    hacan.vote("for")

    assert "Hacan casts 2 votes" in scene.log()
    assert "representative_government" in scene.game.agenda_deck.discards


def test_1_6_a_rejected_law_is_carried_out_and_discarded(scene):
    sol, _hacan, _letnev = seat_council(scene)

    resolve(scene, "Fleet Regulations", "against")

    assert (sol.tokens, laws(scene), scene.game.agenda_deck.discards) == ((3, 4, 2), [], ["fleet_regulations"])


def test_1_7_and_1_8_a_directive_is_carried_out_once_and_discarded(scene):
    sol, _hacan, _letnev = seat_council(scene)

    resolve(scene, "Economic Equality", "for")

    assert (sol.sheet.trade_goods, laws(scene), scene.game.agenda_deck.discards) == (5, [], ["economic_equality"])


def test_10_1_an_attached_card_changes_its_planet_at_once(scene):
    scene.tiles({"101": "Lodor"})
    _sol, hacan, _letnev = seat_council(scene, hacan={"planets": ["Lodor"]})
    convene(scene, "Senate Sanctuary")

    decide(scene, "lodor")
    hacan.vote("for", "Lodor")

    assert "Hacan casts 3 votes" in scene.log()


@pytest.mark.parametrize("is_exhausted", [True, False])
def test_10_2_an_attached_card_stays_with_its_planet_and_as_it_was(scene, is_exhausted):
    scene.tiles({"101": "Saudor"})
    scene.law("research_team_biotic", planet="Saudor")
    sol = scene.seat(
        "sol", units={"201": "carrier, infantry"}, technologies=["Fleet Logistics"], strategy_cards=["technology"]
    )
    scene.seat("hacan", planets=["Saudor"])
    scene.start(prepare=lambda game: setattr(game.laws[0], "exhausted", is_exhausted))

    sol.attack("101", with_="carrier, infantry")
    sol.land("infantry")
    sol.play("technology")

    assert scene.game.laws[0].planet == "saudor"
    assert ("dacxive_animators" in sol.options) is not is_exhausted


def test_an_attached_card_is_readied_in_the_status_phase(scene):
    scene.tiles({"101": "Saudor"})
    scene.law("research_team_biotic", planet="Saudor")
    seat_council(scene, {"planets": ["Saudor"]})
    scene.start(Phase.STATUS, prepare=lambda game: setattr(game.laws[0], "exhausted", True))

    scene.play_on(until="strategy_card")

    assert not scene.game.laws[0].exhausted
