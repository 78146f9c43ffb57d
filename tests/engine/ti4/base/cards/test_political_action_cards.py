import pytest

from data.ti4 import Phase, Rule
from engine.ti4.rules.agenda_phase import Debate
from tests.actor import refused
from tests.engine.ti4.council import agenda_at_hand, convene, decide, laws, seat_council


def test_summit_brings_two_tokens_as_the_strategy_phase_begins(scene):
    sol = scene.seat("sol", hand=["Summit"])
    scene.seat("hacan", tokens=(8, 4, 4), hand=["Bunker"])
    scene.auto_pass = False
    scene.start(Phase.STRATEGY)

    assert scene.awaited == {"sol": "react"}, "Hacan has no tokens to gain"
    sol.play("Summit")
    scene.play_on(until="gain_tokens")
    sol.answer({"tactic": 2})

    assert sol.tokens == (5, 3, 2)


def test_public_disgrace_makes_a_player_choose_again_and_leave_the_trade_goods(scene):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan", hand=["Public Disgrace"])
    scene.start(Phase.STRATEGY, prepare=lambda game: game.strategy_cards.update(imperial=2))

    sol.choose("imperial")
    hacan.play("Public Disgrace")
    with refused(Rule.STRATEGY_PHASE):
        sol.choose("imperial")
    sol.choose("trade")
    hacan.choose("imperial")

    assert (sol.sheet.strategy_cards, sol.sheet.trade_goods, hacan.sheet.trade_goods) == (["trade"], 0, 2)


def test_public_disgrace_is_not_for_an_own_choice_or_the_last_card(scene):
    first = scene.seat("sol", hand=["Public Disgrace"])
    others = [scene.seat(faction) for faction in ("hacan", "letnev", "sardakk")]
    scene.start(Phase.STRATEGY)

    chances = 0
    for player in [first, *others, first, *others[:2]]:
        player.take_suggestion("strategy_card")
        if first.can_play("Public Disgrace"):
            chances += 1
            first.decline()

    assert (chances, scene.game.phase) == (5, Phase.ACTION)


def test_political_stability_keeps_the_cards_readied_and_skips_the_next_choice(scene):
    sol = scene.seat("sol", strategy_cards=["imperial", "trade"], exhausted=["imperial", "trade"])
    hacan = scene.seat("hacan")
    scene.start(Phase.STATUS, action_deck=["Bunker", "Parley", "Political Stability"])

    scene.play_on(until="react")
    sol.play("Political Stability")

    assert (sol.sheet.strategy_cards, sol.sheet.exhausted) == (["imperial", "trade"], [])
    assert scene.awaited == {"hacan": "strategy_card"}
    assert "imperial" not in hacan.options


def test_ancient_burial_sites_exhausts_one_players_cultural_planets_before_the_first_agenda(scene):
    scene.tiles({"101": "Torkan", "102": "Lodor"})
    sol, hacan, letnev = seat_council(
        scene, {"hand": ["Ancient Burial Sites"]}, {"planets": ["Torkan", "Tequ'ran"]}, {"planets": ["Lodor"]}
    )
    convene(scene, "Mutiny")

    assert "Mutiny" not in scene.log()
    sol.play("Ancient Burial Sites", "hacan")

    assert (hacan.exhausted_planets, letnev.exhausted_planets) == (["torkan"], [])


def test_nobody_is_asked_about_ancient_burial_sites_without_a_cultural_planet_to_exhaust(scene):
    seat_council(scene, {"hand": ["Ancient Burial Sites"]})
    convene(scene, "Mutiny")

    assert scene.awaited == {"hacan": "vote"}


def test_veto_replaces_an_agenda_and_two_are_still_resolved(scene):
    sol, _hacan, _letnev = seat_council(scene, {"hand": ["Veto"]})
    convene(scene, "Mutiny", "Fleet Regulations")

    sol.play("Veto")
    decide(scene, "for")
    decide(scene, "for")

    assert laws(scene) == ["fleet_regulations", "regulated_conscription"]
    assert scene.game.agenda_deck.discards == ["mutiny"]


def test_veto_comes_before_the_riders_or_not_at_all(scene):
    sol, _hacan, _letnev = seat_council(scene, {"hand": ["Veto", "Trade Rider"]})
    convene(scene, "Mutiny")

    assert sol.options == ["veto"]
    sol.decline()
    assert sol.options == ["trade_rider"]


def test_assassinate_representative_takes_one_vote_but_not_the_right_to_ride(scene):
    sol, hacan, _letnev = seat_council(scene, {"hand": ["Assassinate Representative"]}, {"hand": ["Trade Rider"]})
    convene(scene, "Mutiny")

    hacan.decline()
    sol.play("Assassinate Representative", "hacan")
    assert hacan.can_play("Trade Rider")
    hacan.decline()
    assert scene.awaited == {"letnev": "vote"}

    decide(scene, "for")
    hacan.decline("react")
    assert scene.awaited == {"hacan": "vote"}


def test_distinguished_councilor_adds_five_votes_to_those_just_cast(scene):
    sol, hacan, letnev = seat_council(scene, hacan={"hand": ["Distinguished Councilor"]})
    convene(scene, "Fleet Regulations")

    hacan.vote("for", "Kamdorn")
    hacan.play("Distinguished Councilor")
    letnev.vote("against")
    assert scene.game.within(Debate).tally["for"] == 6
    sol.vote("against")

    assert laws(scene) == ["fleet_regulations"]


def test_extra_votes_are_not_for_a_player_who_abstains(scene):
    seat_council(scene, hacan={"hand": ["Distinguished Councilor", "Bribery"], "trade_goods": 5})
    convene(scene, "Fleet Regulations")

    decide(scene, "for", sol="for")

    assert agenda_at_hand(scene) == "regulated_conscription"


def test_bribery_buys_votes_even_after_the_speaker_has_abstained(scene):
    _sol, _hacan, letnev = seat_council(scene, letnev={"hand": ["Bribery"], "trade_goods": 5})
    convene(scene, "Fleet Regulations")

    decide(scene, "for", hacan="against", letnev="for")
    letnev.play("Bribery")
    letnev.take_suggestion("bribe")

    assert (laws(scene), letnev.sheet.trade_goods) == (["fleet_regulations"], 3)


def test_a_bribe_is_named_before_a_sabotage_and_not_paid_after_one(scene):
    sol, _hacan, letnev = seat_council(scene, {"hand": ["Sabotage"]}, letnev={"hand": ["Bribery"], "trade_goods": 5})
    convene(scene, "Fleet Regulations")

    decide(scene, "for", hacan="against", letnev="for")
    letnev.play("Bribery")
    letnev.answer({"trade_good": 4})
    assert "to buy 4 votes" in scene.log()
    sol.play("Sabotage")

    assert (laws(scene), letnev.sheet.trade_goods) == ([], 5)


def test_the_speaker_may_answer_a_bribe_with_a_councilor(scene):
    sol, _hacan, letnev = seat_council(
        scene, {"hand": ["Distinguished Councilor"]}, letnev={"hand": ["Bribery"], "trade_goods": 3}
    )
    convene(scene, "Fleet Regulations")

    decide(scene, "for", letnev="against", sol="for")
    sol.decline()
    letnev.play("Bribery")
    letnev.answer({"trade_good": 3})
    sol.play("Distinguished Councilor")

    assert laws(scene) == ["fleet_regulations"]


def test_confusing_legal_text_elects_another_player_and_riders_follow_it(scene):
    sol, hacan, letnev = seat_council(
        scene, {"hand": ["Imperial Rider"]}, {"hand": ["Confusing Legal Text"]}, {"hand": ["Bunker"]}
    )
    convene(scene, "Public Execution")

    sol.play("Imperial Rider", "letnev")
    decide(scene, "hacan")
    hacan.play("Confusing Legal Text", "letnev")

    assert (letnev.hand, sol.sheet.points) == ([], 1)


def test_confusing_legal_text_is_only_for_the_elected_player(scene):
    seat_council(scene, hacan={"hand": ["Confusing Legal Text"]})
    convene(scene, "Minister of Policy")

    decide(scene, "sol")

    assert scene.game.law("minister_of_policy").owner == "sol"


def ride(scene, rider, outcome="for", **holdings):
    """Hacan predicts that Mutiny will pass."""
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": [rider], **holdings})
    convene(scene, "Mutiny")

    hacan.play(rider, "for")
    assert scene.awaited == {"letnev": "vote"}
    decide(scene, outcome)
    return hacan


@pytest.mark.parametrize(
    "kind", ["Construction", "Diplomacy", "Imperial", "Leadership", "Politics", "Technology", "Trade", "Warfare"]
)
def test_a_wrong_prediction_brings_nothing(scene, kind):
    hacan = ride(scene, f"{kind} Rider", "against", units={"304": "cruiser"})

    assert (hacan.sheet.points, hacan.sheet.trade_goods, hacan.hand) == (0, 0, [])
    assert hacan.units("304") == {"cruiser": 1}
    assert scene.awaited == {"hacan": "vote"}


def test_imperial_rider_brings_a_point(scene):
    assert ride(scene, "Imperial Rider").sheet.points == 1


def test_trade_rider_brings_five_trade_goods(scene):
    assert ride(scene, "Trade Rider").sheet.trade_goods == 5


def test_leadership_rider_brings_three_tokens(scene):
    hacan = ride(scene, "Leadership Rider")

    hacan.answer({"fleet": 3}, "gain_tokens")

    assert hacan.tokens == (3, 6, 2)


def test_technology_rider_researches_and_may_exhaust_a_specialty(scene):
    scene.tiles({"101": "Thibah"})
    hacan = ride(scene, "Technology Rider", planets=["Thibah"])

    hacan.choose("Gravity Drive", topic="research")

    assert (hacan.sheet.technologies, hacan.exhausted_planets) == (["gravity_drive"], ["thibah"])


def test_construction_rider_builds_a_dock_on_a_planet_without_one(scene):
    hacan = ride(scene, "Construction Rider", units={"Arretze": "space dock"})

    assert "arretze" not in hacan.options
    hacan.choose("Hercant")

    assert hacan.units("Hercant") == {"space_dock": 1}


def test_politics_rider_brings_three_cards_and_the_speaker_token(scene):
    hacan = ride(scene, "Politics Rider")

    assert (len(hacan.hand), scene.game.speaker) == (3, "hacan")


def test_diplomacy_rider_locks_the_others_out_even_of_mecatol_rex(scene):
    hacan = ride(scene, "Diplomacy Rider", planets=["Mecatol Rex"])

    hacan.choose("000")

    assert scene.game.systems["000"].tokens == ["letnev", "sol"]


def test_warfare_rider_adds_a_dreadnought_to_a_fleet(scene):
    hacan = ride(scene, "Warfare Rider", units={"101": "destroyer"})

    assert hacan.units("101") == {"dreadnought": 1, "destroyer": 1}


def test_several_riders_may_back_different_outcomes_and_pay_after_the_agenda(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": ["Trade Rider", "Imperial Rider"], "trade_goods": 2})
    convene(scene, "Economic Equality")

    hacan.play("Trade Rider", "against")
    hacan.play("Imperial Rider", "for")
    decide(scene, "against")

    assert (hacan.sheet.trade_goods, hacan.sheet.points) == (5, 0)


def test_a_sabotaged_rider_leaves_its_player_the_vote(scene):
    sol, hacan, _letnev = seat_council(scene, {"hand": ["Sabotage"]}, {"hand": ["Imperial Rider"]})
    convene(scene, "Fleet Regulations")

    hacan.play("Imperial Rider", "for")
    sol.play("Sabotage")
    assert scene.awaited == {"hacan": "vote"}
    decide(scene, "for")

    assert hacan.sheet.points == 0
