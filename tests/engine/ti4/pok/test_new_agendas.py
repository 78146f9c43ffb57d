import pytest

from data.ti4 import BASE_BOX, Phase
from engine.core.abilities.queries import settle
from engine.simulation.secrecy import Twins
from engine.ti4.game import RULES
from engine.ti4.rules.adjacency import chart
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.units import sheet_of
from engine.ti4.sources import HasPrintedText
from tests.actor import id_of
from tests.engine.ti4.council import HARMLESS, adjourn, agenda_at_hand, convene, decide, laws, resolve, seat_council


def test_thirteen_agendas_leave_and_thirteen_come(scene):
    seat_council(scene)
    agendas = scene.game.box.agendas

    assert (len(agendas), len(BASE_BOX.agendas.keys() - agendas.keys())) == (50, 12)
    assert agendas["representative_government"].set == "pok"


def test_armed_forces_standardization_sets_the_pools_of_the_elected(scene):
    sol, hacan, _letnev = seat_council(scene, sol={"tokens": (1, 6, 0)}, hacan={"tokens": (1, 1, 1)})

    resolve(scene, "Armed Forces Standardization", "sol")

    assert (sol.tokens, hacan.tokens) == ((3, 3, 2), (1, 1, 1))


def test_clandestine_operations_take_two_tokens_from_any_pools(scene):
    sol, hacan, letnev = seat_council(scene, letnev={"tokens": (1, 0, 0)})
    resolve(scene, "Clandestine Operations", "for")

    sol.answer({"tactic": 1, "fleet": 1})
    hacan.take_suggestion()

    assert (sol.tokens, hacan.tokens, letnev.tokens) == ((2, 2, 2), (3, 3, 0), (0, 0, 0))


def test_clandestine_operations_voted_down_take_a_fleet_token(scene):
    sol, _hacan, _letnev = seat_council(scene)

    resolve(scene, "Clandestine Operations", "against")

    assert sol.tokens == (3, 2, 2)


@pytest.mark.parametrize("in_force", [True, False])
def test_articles_of_war_leave_a_mech_only_its_armour(scene, in_force):
    scene.seat("arborec", units={"Nestphar": "mech"})
    if in_force:
        scene.law("Articles of War")

    (mech,) = scene.game.units_of("arborec")
    sheet = sheet_of(scene.game, mech)

    assert (sheet.sustain_damage, sheet.planetary_shield, sheet.production) == (
        True,
        not in_force,
        None if in_force else 2,
    )
    assert bool(settle(scene.game, HasPrintedText("arborec", sheet))) is not in_force


def test_articles_of_war_voted_down_pay_their_supporters(scene):
    sol, _hacan, letnev = seat_council(scene)

    resolve(scene, "Articles of War", "against", letnev="for", sol="against")

    assert (sol.sheet.trade_goods, letnev.sheet.trade_goods) == (0, 3)


@pytest.mark.parametrize(("outcome", "troops"), [("for", {"mech": 2}), ("against", {"infantry": 1})])
def test_rearmament_agreement_adds_a_mech_or_takes_all(scene, outcome, troops):
    sol, _hacan, _letnev = seat_council(scene, sol={"units": {"Jord": "mech"}})

    resolve(scene, "Rearmament Agreement", outcome)
    scene.play_on("vote")

    assert sol.units("Jord") == troops


def test_a_research_grant_costs_a_fleet_token_for_each_prerequisite_even_if_it_is_met(scene):
    sol, _hacan, _letnev = seat_council(scene, sol={"technologies": ["Antimass Deflectors"], "tokens": (3, 2, 2)})
    resolve(scene, "Research Grant Reallocation", "sol")

    sol.choose("light_wave_deflector")

    assert ("light_wave_deflector" in sol.sheet.technologies, sol.tokens) == (True, (3, 0, 2))


def test_the_minister_of_antiques_gains_a_relic(scene):
    scene.finds("Dominus Orb")
    sol, hacan, _letnev = seat_council(scene)

    resolve(scene, "Minister of Antiques", "hacan")

    assert (sol.sheet.relics, hacan.sheet.relics, laws(scene)) == ([], ["dominus_orb"], [])


@pytest.mark.parametrize(("seat", "may_move"), [("sol", False), ("creuss", True)])
def test_nexus_sovereignty_stops_only_movement_and_not_the_creuss(scene, seat, may_move):
    def open_the_nexus(game):
        game.systems["901"].flipped = True

    scene.tiles({"101": 39})
    scene.seat(seat)
    scene.law("Nexus Sovereignty")
    scene.start(prepare=open_the_nexus)

    assert ("901" in chart(scene.game, seat, moving=True).adjacent("101")) is may_move
    assert "901" in chart(scene.game, seat).adjacent("101")


def test_nexus_sovereignty_voted_down_joins_mecatol_rex_to_the_nexus(scene):
    seat_council(scene)

    resolve(scene, "Nexus Sovereignty", "against")

    assert "901" in chart(scene.game).adjacent("000")


def test_representative_government_allows_no_further_votes(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": ["Distinguished Councilor"]})
    scene.law("Representative Government")
    convene(scene, "Mutiny")

    hacan.vote("for")

    assert (scene.awaited, scene.game.within(Debate).tally) == ({"letnev": "vote"}, {"for": 1})


def test_representative_government_voted_down_exhausts_the_cultural_planets_of_its_opponents(scene):
    scene.tiles({"101": "Quann"})
    sol, _hacan, _letnev = seat_council(scene, sol={"planets": ["Quann"]})

    resolve(scene, "Representative Government", "against", sol="against")
    adjourn(scene)

    assert sol.exhausted_planets == ["quann"]


def test_under_checks_and_balances_the_chooser_keeps_the_goods_and_not_the_card(scene):
    sol, hacan, letnev = seat_council(scene)
    scene.law("Checks and Balances")
    scene.start(Phase.STRATEGY, prepare=lambda game: game.strategy_cards.update(trade=2))

    sol.play("Trade", "hacan")
    assert (sol.sheet.trade_goods, sol.sheet.strategy_cards, hacan.sheet.strategy_cards) == (2, [], ["trade"])
    scene.play_on()

    assert [len(player.sheet.strategy_cards) for player in (sol, hacan, letnev)] == [2, 2, 2]


def test_checks_and_balances_voted_down_readies_three_planets(scene):
    scene.tiles({"101": "Quann"})
    planets = ["Quann", "Arretze", "Hercant", "Kamdorn"]
    _sol, hacan, _letnev = seat_council(scene, hacan={"planets": ["Quann"], "exhausted": planets})
    resolve(scene, "Checks and Balances", "against")
    adjourn(scene)

    hacan.choose(*planets[1:])

    assert hacan.exhausted_planets == ["quann"]


def test_covert_legislation_hides_the_agenda_until_it_takes_effect(scene):
    _sol, hacan, _letnev = seat_council(scene)
    convene(scene, "Covert Legislation", "Minister of Policy")

    assert hacan.options == ["sol", "hacan", "letnev"]
    assert "Minister of Policy" in scene.log("sol")
    assert "minister_of_policy" not in scene.game.view("hacan").model_dump_json() + scene.log("hacan")
    decide(scene, "hacan")

    assert (scene.game.law("minister_of_policy").owner, scene.game.agenda_deck.discards) == (
        "hacan",
        ["covert_legislation"],
    )
    assert agenda_at_hand(scene) == id_of(HARMLESS)


@pytest.mark.parametrize(("hidden", "hand"), [("Judicial Abolishment", []), ("Mutiny", ["Veto"])])
def test_covert_legislation_is_discarded_together_with_the_hidden_agenda(scene, hidden, hand):
    sol, _hacan, _letnev = seat_council(scene, sol={"hand": hand})
    convene(scene, "Covert Legislation", hidden)
    if hand:
        sol.play("Veto")

    assert set(scene.game.agenda_deck.discards) == {"covert_legislation", id_of(hidden)}
    assert (agenda_at_hand(scene), sol.sheet.looking_at) == (id_of(HARMLESS), [])


def test_galactic_crisis_pact_lets_all_follow_without_a_token(scene):
    sol, hacan, letnev = seat_council(scene, sol={"tokens": (3, 3, 0)})
    resolve(scene, "Galactic Crisis Pact", "Trade")

    sol.choose("follow")
    hacan.choose("follow")
    letnev.decline()

    assert [player.sheet.commodities for player in (sol, hacan, letnev)] == [4, 6, 0]
    assert hacan.tokens == (3, 3, 2)


def test_political_censure_gives_a_point_and_bars_action_cards(scene):
    sol, _hacan, _letnev = seat_council(scene, sol={"hand": ["Veto"]})
    convene(scene, "Political Censure")
    sol.decline("react")

    decide(scene, "sol")

    assert (sol.sheet.points, scene.awaited) == (1, {"hacan": "vote"})


def test_political_censure_takes_its_point_along(scene):
    sol = scene.seat("sol", hand=["Repeal Law"])
    hacan = scene.seat("hacan", points=3)
    scene.law("Political Censure", owner="hacan")

    sol.play("Repeal Law")

    assert hacan.sheet.points == 2


def test_search_warrant_shows_all_secrets_before_one_goes_back(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"secrets": ["Seize an Icon", "Brave the Void"]})
    convene(scene, "Search Warrant", secret_deck=["Drive the Debate", "Foster Cohesion"])
    decide(scene, "hacan")

    assert all(name in scene.log("sol") for name in ("Seize an Icon", "Foster Cohesion"))
    hacan.choose("Seize an Icon", topic="return_secret")

    assert (len(hacan.sheet.secrets), hacan.sheet.claims) == (3, [])


def test_the_redeal_test_takes_search_warrant_for_no_leak(scene):
    seat_council(scene, hacan={"secrets": ["Seize an Icon"]}, letnev={"secrets": ["Brave the Void"]})
    convene(scene, "Search Warrant", secret_deck=["Drive the Debate", "Foster Cohesion", "Dictate Policy"])
    twins = [Twins(RULES, scene.game, None, seed) for seed in range(4)]

    for pair in twins:
        pair.compare(steps=12)

    assert any(pair.have_parted for pair in twins)
