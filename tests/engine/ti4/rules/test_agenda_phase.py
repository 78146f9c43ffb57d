"""Rule 2."""

import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused
from tests.engine.ti4.council import agenda_at_hand, convene, decide, laws, resolve, seat_council


@pytest.mark.parametrize(("custodians_taken", "phase"), [(False, Phase.STRATEGY), (True, Phase.AGENDA)])
def test_2_1_there_is_no_agenda_phase_while_the_custodians_stay(scene, custodians_taken, phase):
    players = seat_council(scene)
    scene.start(Phase.STATUS, custodians_taken=custodians_taken, action_deck=["Direct Hit"] * 3, agendas=["Mutiny"])

    for player in players:
        player.take_suggestion("arrange_tokens")

    assert scene.game.phase is phase


def test_2_2_and_2_12_the_vote_goes_clockwise_from_the_speakers_left_and_aloud(scene):
    sol, hacan, letnev = seat_council(scene)
    convene(scene, "Fleet Regulations", speaker="hacan")

    with refused(Rule.ACTIVE_PLAYER):
        sol.vote("for")
    letnev.vote("against")
    assert "Letnev casts 1 vote: Against." in scene.log()
    sol.vote("for")
    hacan.decline("vote")

    assert laws(scene) == ["fleet_regulations"]


def test_2_3_and_2_4_planets_stay_exhausted_for_the_second_agenda_and_are_readied_after_it(scene):
    _sol, hacan, _letnev = seat_council(scene)

    resolve(scene, "Fleet Regulations", "for", hacan="for")
    assert (scene.awaited, len(hacan.exhausted_planets)) == ({"letnev": "vote"}, 2)
    decide(scene, "against")

    assert (hacan.exhausted_planets, scene.game.round, scene.game.phase) == ([], 2, Phase.STRATEGY)


def test_2_6_a_player_exhausts_any_of_their_planets_and_casts_all_their_influence(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"planets": ["Mecatol Rex"]})
    convene(scene, "Mutiny")

    hacan.vote("for", "Mecatol Rex", "Kamdorn")

    assert "Hacan casts 7 votes" in scene.log()
    assert set(hacan.exhausted_planets) == {"mecatol_rex", "kamdorn"}


def test_on_the_first_agenda_no_more_votes_are_suggested_than_make_sure_of_it(scene):
    scene.tiles({"101": "Lodor", "102": "Meer"})
    sol, hacan, letnev = seat_council(scene, sol={"planets": ["Mecatol Rex", "Lodor", "Meer"]})
    convene(scene, "Fleet Regulations")
    hacan.choose("against")
    assert hacan.question.total(hacan.question.suggest()) == 2
    hacan.take_suggestion("votes")
    letnev.decline("vote")

    sol.choose("for")
    assert sol.question.suggest() == {"jord": 1, "lodor": 1}
    sol.take_suggestion("votes")
    letnev.decline("vote")

    sol.choose("against")
    assert sol.question.suggest() == {"mecatol_rex": 1, "meer": 1}


@pytest.mark.parametrize("answer", [{"for": 1, "against": 1}, {"sol": 1}])
def test_2_7_and_2_8_all_votes_go_to_either_for_or_against(scene, answer):
    _sol, hacan, _letnev = seat_council(scene)
    convene(scene, "Mutiny")

    with refused(Rule.AGENDA_PHASE):
        hacan.answer(answer)


def test_2_9_and_2_10_a_player_may_vote_for_themselves_and_the_most_votes_elect(scene):
    seat_council(scene)

    resolve(scene, "Minister of Policy", "sol", hacan="hacan", letnev="sol")

    assert scene.game.laws[0].owner == "hacan"


def test_2_11_only_a_planet_that_someone_controls_can_be_elected(scene):
    _sol, hacan, _letnev = seat_council(scene)
    convene(scene, "Compensated Disarmament")

    with refused(Rule.AGENDA_PHASE):
        hacan.vote("Mecatol Rex")

    assert set(hacan.options) == {"jord", "hercant", "arretze", "kamdorn", "arc_prime", "wren_terra"}


@pytest.mark.parametrize("means", ["trade_good", "arretze"])
def test_2_13_neither_trade_goods_nor_a_planet_without_influence_cast_votes(scene, means):
    _sol, hacan, _letnev = seat_council(scene, hacan={"trade_goods": 5})
    convene(scene, "Mutiny")

    hacan.choose("for")

    with refused(Rule.INFLUENCE):
        hacan.answer({means: 1})


def test_2_14_a_player_who_abstains_has_voted_for_nothing(scene):
    _sol, hacan, _letnev = seat_council(scene)

    resolve(scene, "Mutiny", "for", letnev="for")

    assert (hacan.sheet.points, hacan.exhausted_planets) == (0, [])


def test_2_15_additional_votes_go_to_the_outcome_voted_for(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": ["Distinguished Councilor"]})
    convene(scene, "Mutiny")

    hacan.vote("against")
    hacan.play("Distinguished Councilor")

    assert "Hacan adds 5 votes to Against." in scene.log()


def test_2_16_a_player_who_cannot_vote_casts_no_votes_by_any_effect(scene):
    scene.law("Representative Government")
    hand = ["Trade Rider", "Bribery", "Distinguished Councilor"]
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": hand, "trade_goods": 3})
    convene(scene, "Mutiny")

    hacan.play("Trade Rider", "for")
    decide(scene, "against")

    assert "Hacan casts no votes." in scene.log()
    assert (agenda_at_hand(scene), hacan.hand) == ("regulated_conscription", ["bribery", "distinguished_councilor"])


def test_2_19_the_speaker_breaks_a_tie_among_the_outcomes_that_lead(scene):
    sol, hacan, letnev = seat_council(scene)
    convene(scene, "Minister of Policy")

    hacan.vote("hacan", "Kamdorn")
    letnev.vote("letnev")
    sol.decline()

    assert (sol.topic, sol.options) == ("break_tie", ["hacan", "letnev"])


def test_2_19_the_speaker_decides_when_nobody_votes_and_that_is_no_vote(scene):
    sol, _hacan, _letnev = seat_council(scene)

    resolve(scene, "Mutiny", "for")

    assert "The outcome of Mutiny is: For." in scene.log()
    assert sol.sheet.points == 0


@pytest.mark.parametrize(("outcome", "in_play", "discarded"), [("for", 1, 0), ("against", 0, 1)])
def test_2_20_and_2_21_a_law_stays_or_is_discarded(scene, outcome, in_play, discarded):
    seat_council(scene)

    resolve(scene, "Shared Research", outcome)

    assert (len(laws(scene)), len(scene.game.agenda_deck.discards)) == (in_play, discarded)


def test_2_22_a_prediction_is_a_possible_outcome_named_before_the_vote_and_settled_after_the_agenda(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": ["Trade Rider"]})
    convene(scene, "Economic Equality")

    hacan.play("Trade Rider")
    with refused(Rule.ABILITIES):
        hacan.choose("sol")
    hacan.choose("for")
    assert "Hacan predicts: For." in scene.log()
    decide(scene, "for")

    assert hacan.sheet.trade_goods == 10
