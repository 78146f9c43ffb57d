import pytest

from data.ti4 import BASE_BOX, Phase
from engine.ti4.rules.objectives import scored_secrets
from tests.engine.ti4.council import adjourn, agenda_at_hand, convene, decide, laws, resolve, seat_council

FIVE_CARDS = ["Bunker", "Parley", "Plague", "Spy", "Upgrade"]


def points(scene):
    return [player.points for player in scene.game.players.values()]


@pytest.mark.parametrize(("outcome", "after"), [("for", [2, 3, 2]), ("against", [2, 1, 2])])
def test_a_mutiny_is_won_or_lost_by_those_who_voted_for_it(scene, outcome, after):
    seat_council(scene, *[{"points": 2}] * 3)

    resolve(scene, "Mutiny", outcome, hacan="for", sol="against")

    assert points(scene) == after


def test_of_several_who_reach_the_goal_the_one_nearest_the_speaker_wins(scene):
    seat_council(scene, hacan={"points": 9}, letnev={"points": 9, "strategy_cards": ["leadership"]})

    resolve(scene, "Mutiny", "for", hacan="for", letnev="for")

    assert scene.game.winner == "hacan"


@pytest.mark.parametrize(("outcome", "after"), [("for", [4, 4, 1]), ("against", [3, 3, 2])])
def test_the_seed_of_an_empire_goes_to_all_with_the_most_or_the_fewest_points(scene, outcome, after):
    seat_council(scene, {"points": 3}, {"points": 3}, {"points": 1})

    resolve(scene, "Seed of an Empire", outcome)

    assert points(scene) == after


@pytest.mark.parametrize(("outcome", "stage"), [("for", 1), ("against", 2)])
def test_the_incentive_program_adds_an_objective_and_leaves_those_laid_out(scene, outcome, stage):
    seat_council(scene)

    resolve(scene, "Incentive Program", outcome)

    assert [BASE_BOX.objectives[objective].stage for objective in scene.game.objectives] == [stage]
    assert len(scene.game.unrevealed_objectives) == 10


@pytest.mark.parametrize(
    ("scored", "kept"), [([], ["cut_supply_lines"]), (["unveil_flagship", "mine_rare_metals", "threaten_enemies"], [])]
)
def test_an_archived_secret_is_drawn_within_the_limit_of_three(scene, scored, kept):
    _sol, hacan, _letnev = seat_council(scene, hacan={"scored": scored})
    convene(scene, "Archived Secret", secret_deck=["cut_supply_lines"])

    decide(scene, "hacan")

    assert hacan.sheet.secrets == kept
    assert "Cut Supply Lines" not in scene.log()


def test_a_leaked_secret_is_public_and_no_longer_counts_among_its_scorers_three(scene):
    seat_council(scene, hacan={"scored": ["unveil_flagship", "mine_rare_metals"]})

    resolve(scene, "Classified Document Leaks", "unveil_flagship")

    assert (scene.game.objectives, scored_secrets(scene.game, "hacan")) == (["unveil_flagship"], ["mine_rare_metals"])


def test_a_leaked_secret_is_scored_by_everyone_but_the_player_who_already_has(scene):
    secret = "gather_a_mighty_fleet"
    scene.law("Classified Document Leaks", objective=secret)
    sol = scene.seat("sol", units={"101": "5 dreadnoughts"}, tokens=(1, 5, 1))
    scene.seat("hacan", units={"102": "5 dreadnoughts"}, tokens=(1, 5, 1), scored=[secret], points=1)
    scene.start(Phase.STATUS, objectives=[secret])

    assert scene.awaited == {"sol": "score_public"}
    sol.choose(secret)

    assert points(scene) == [1, 1, 0]


def test_repealed_leaks_leave_the_objective_neither_public_nor_secret(scene):
    seat_council(scene, hacan={"scored": ["unveil_flagship"], "points": 1})
    convene(scene, "Classified Document Leaks", "Judicial Abolishment")

    decide(scene, "unveil_flagship")
    decide(scene, "classified_document_leaks")

    assert (scene.game.objectives, scored_secrets(scene.game, "hacan"), points(scene)) == ([], [], [0, 1, 0])


@pytest.mark.parametrize(
    "agenda",
    ["Classified Document Leaks", "Judicial Abolishment", "Miscount Disclosed", "New Constitution", "Core Mining"],
)
def test_an_agenda_with_nothing_to_decide_is_replaced(scene, agenda):
    seat_council(scene)

    convene(scene, agenda, "Mutiny")
    decide(scene, "for")

    assert agenda_at_hand(scene) == "regulated_conscription"
    assert len(scene.game.agenda_deck.discards) == 2


@pytest.mark.parametrize(("outcome", "goods"), [("for", 5), ("against", 0)])
def test_economic_equality_levels_trade_goods_and_leaves_commodities(scene, outcome, goods):
    sol, hacan, _letnev = seat_council(scene, {"trade_goods": 9, "commodities": 2})

    resolve(scene, "Economic Equality", outcome)

    assert (sol.sheet.trade_goods, hacan.sheet.trade_goods, sol.sheet.commodities) == (goods, goods, 2)


def test_judicial_abolishment_discards_the_elected_law(scene):
    scene.law("Fleet Regulations")
    scene.law("Minister of War", owner="sol")
    seat_council(scene)

    resolve(scene, "Judicial Abolishment", "Minister of War")

    assert laws(scene) == ["fleet_regulations"]


@pytest.mark.parametrize(("outcome", "left", "exhausted"), [("for", 0, ["jord"]), ("against", 2, [])])
def test_a_new_constitution_ends_all_laws_and_exhausts_each_players_own_home(scene, outcome, left, exhausted):
    scene.law("Fleet Regulations")
    scene.law("Minister of War", owner="sol")
    seat_council(scene)
    convene(scene, "New Constitution", prepare=lambda game: setattr(game.planets["kamdorn"], "owner", "sol"))

    decide(scene, outcome)
    adjourn(scene)

    game = scene.game
    assert len(game.laws) == left
    assert [planet for planet in game.planets_of("sol") if game.planets[planet].exhausted] == exhausted


def test_representative_government_gives_each_one_vote_and_exhausts_nothing(scene):
    scene.law("Representative Government")
    sol, _hacan, _letnev = seat_council(scene, {"planets": ["Mecatol Rex"]}, letnev={"exhausted": ["Wren Terra"]})

    resolve(scene, "Mutiny", "against", hacan="for", letnev="for", sol="against")

    assert (points(scene), sol.exhausted_planets) == ([0, 1, 1], [])


def test_a_rejected_representative_government_exhausts_the_cultural_planets_of_its_opponents(scene):
    scene.tiles({"101": "Torkan", "102": "Lodor"})
    sol, hacan, _letnev = seat_council(scene, {"planets": ["Lodor"]}, {"planets": ["Torkan", "Tequ'ran"]})

    resolve(scene, "Representative Government", "against", hacan="against")
    adjourn(scene)

    assert (sol.exhausted_planets, hacan.exhausted_planets) == ([], ["torkan"])


def test_a_public_execution_takes_hand_speaker_token_and_vote_for_the_phase(scene):
    sol, hacan, letnev = seat_council(scene, {"hand": ["Bunker"]})

    resolve(scene, "Public Execution", "sol")
    letnev.decline("vote")
    hacan.decline("vote")
    hacan.choose("against", topic="break_tie")

    assert (sol.hand, scene.game.speaker, scene.game.effects) == ([], "hacan", [])


def test_executive_sanctions_have_all_but_yssaril_discard_down_to_three_at_once(scene):
    sol = scene.seat("sol", hand=FIVE_CARDS)
    hacan = scene.seat("hacan", hand=["Direct Hit"] * 4)
    yssaril = scene.seat("yssaril", hand=["Flank Speed"] * 4)

    resolve(scene, "Executive Sanctions", "for")
    assert scene.awaited == {"sol": "discard", "hacan": "discard"}
    hacan.choose("Direct Hit")
    assert "direct_hit" not in scene.game.view("sol").save()
    sol.choose("Bunker", "Parley")

    assert [len(player.hand) for player in (sol, hacan, yssaril)] == [3, 3, 4]


def test_rejected_sanctions_cost_everyone_a_random_card(scene):
    sol, hacan, letnev = seat_council(scene, {"hand": FIVE_CARDS}, {"hand": ["Direct Hit"]})

    resolve(scene, "Executive Sanctions", "against")

    assert [len(player.hand) for player in (sol, hacan, letnev)] == [4, 0, 0]


@pytest.mark.parametrize(("outcome", "cards"), [("for", 3), ("against", 0)])
def test_unconventional_measures_reward_or_punish_those_who_voted_for_them(scene, outcome, cards):
    sol, hacan, _letnev = seat_council(scene, {"hand": ["Bunker"]}, {"hand": ["Parley"]})

    resolve(scene, "Unconventional Measures", outcome, hacan="for", sol="against")

    assert (len(sol.hand), len(hacan.hand)) == (1, cards)


def test_a_miscount_puts_a_law_to_the_vote_again_and_a_second_agenda_still_follows(scene):
    scene.law("Shard of the Throne", owner="sol")
    seat_council(scene, {"points": 1})

    resolve(scene, "Miscount Disclosed", "Shard of the Throne")
    decide(scene, "hacan")

    assert [(law.card, law.owner) for law in scene.game.laws] == [("shard_of_the_throne", "hacan")]
    assert (points(scene), scene.game.agenda_deck.discards) == ([1, 1, 0], ["miscount_disclosed"])
    adjourn(scene)
    assert scene.game.phase is Phase.STRATEGY


def test_a_law_holds_during_its_revote_even_as_the_last_business_of_the_phase(scene):
    scene.law("Representative Government")
    _sol, hacan, _letnev = seat_council(scene)
    convene(scene, "Mutiny", "Miscount Disclosed")

    decide(scene, "for")
    decide(scene, "representative_government")
    hacan.vote("against")
    assert "Hacan casts 1 vote" in scene.log()
    decide(scene, "against")

    assert (laws(scene), scene.game.phase) == ([], Phase.STRATEGY)


def test_a_law_that_loses_its_revote_is_gone_before_the_rejection_takes_effect(scene):
    scene.law("Fleet Regulations")
    sol, _hacan, _letnev = seat_council(scene, {"tokens": (3, 4, 2)})

    resolve(scene, "Miscount Disclosed", "Fleet Regulations")
    decide(scene, "against")

    assert (sol.tokens, scene.game.agenda_deck.discards) == ((3, 5, 2), ["miscount_disclosed", "fleet_regulations"])


def test_a_law_that_wins_its_revote_never_lapses(scene):
    scene.law("Homeland Defense Act")
    sol, _hacan, _letnev = seat_council(scene, {"units": {"Jord": "3 pds"}})

    resolve(scene, "Miscount Disclosed", "Homeland Defense Act")
    decide(scene, "for")

    assert (laws(scene), sol.units("Jord")) == (["homeland_defense_act"], {"pds": 3})


def test_a_vetoed_revote_discards_the_law_and_another_agenda_takes_its_place(scene):
    scene.law("Homeland Defense Act")
    sol, _hacan, _letnev = seat_council(scene, {"hand": ["Veto"], "units": {"Jord": "3 pds"}})
    convene(scene, "Miscount Disclosed", "Mutiny")

    sol.decline("react")
    decide(scene, "homeland_defense_act")
    sol.play("Veto")

    assert (laws(scene), sol.units("Jord"), agenda_at_hand(scene)) == ([], {"pds": 2}, "mutiny")
    assert scene.game.agenda_deck.discards == ["miscount_disclosed", "homeland_defense_act"]
    decide(scene, "for")
    adjourn(scene)
    assert scene.game.phase is Phase.STRATEGY


def test_a_rider_on_the_miscount_pays_before_the_revote_and_does_not_bar_from_it(scene):
    scene.law("Fleet Regulations")
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": ["Trade Rider"]})
    convene(scene, "Miscount Disclosed")

    hacan.play("Trade Rider")
    decide(scene, "fleet_regulations")

    assert (hacan.sheet.trade_goods, agenda_at_hand(scene), hacan.topic) == (5, "fleet_regulations", "vote")


def test_the_committee_may_be_used_on_its_own_revote_and_comes_back_from_the_discards(scene):
    scene.law("Committee Formation", owner="letnev")
    _sol, _hacan, letnev = seat_council(scene)

    resolve(scene, "Miscount Disclosed", "Committee Formation")
    letnev.play("Committee Formation", "letnev")

    assert scene.game.law("committee_formation").owner == "letnev"
    assert scene.game.agenda_deck.discards == ["miscount_disclosed"]


def test_leaks_with_no_other_secret_to_elect_are_discarded_by_a_miscount(scene):
    scene.law("Classified Document Leaks", objective="unveil_flagship")
    seat_council(scene, hacan={"scored": ["unveil_flagship"]})
    convene(scene, "Miscount Disclosed", "Mutiny", objectives=["unveil_flagship"])

    decide(scene, "classified_document_leaks")

    assert (laws(scene), scene.game.objectives, agenda_at_hand(scene)) == ([], [], "mutiny")
