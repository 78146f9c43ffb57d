"""The Mahact Gene-Sorcerers."""

import pytest

from bot.games.ti4.situation import situation
from data.ti4 import Phase
from engine.ti4.odds.attacks import battles_ahead
from engine.ti4.rules.command_tokens import fleet_limit, spare_tokens
from engine.ti4.rules.elimination import Elimination
from engine.ti4.rules.units import Destroy
from tests.engine.ti4.council import resolve

RIFT, NEBULA, ASTEROIDS = 41, 42, 44


@pytest.mark.parametrize(("dice", "tokens"), [((10, 1), ["sol"]), ((10, 10), []), ((1, 10), [])])
def test_edict_takes_a_token_for_a_win_alone(scene, dice, tokens):
    mahact = scene.seat("mahact", units={"101": "cruiser"})
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(*dice)

    mahact.attack("102", with_="cruiser")

    assert mahact.sheet.foreign_tokens == tokens
    assert (fleet_limit(scene.game, "mahact"), spare_tokens(scene.game, "sol")) == (3 + len(tokens), 8 - len(tokens))


def test_edict_takes_no_second_token_of_a_player(scene):
    mahact = scene.seat("mahact", units={"101": "cruiser"}, foreign_tokens=["sol"])
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(10, 1)

    mahact.attack("102", with_="cruiser")

    assert mahact.sheet.foreign_tokens == ["sol"]


def test_a_loser_without_spare_tokens_gives_one_from_their_sheet(scene):
    mahact = scene.seat("mahact", units={"101": "cruiser"})
    sol = scene.seat("sol", units={"102": "cruiser"}, tokens=(6, 5, 5))
    scene.dice(10, 1)

    mahact.attack("102", with_="cruiser")
    sol.take_suggestion("give_up_token")

    assert (mahact.sheet.foreign_tokens, sol.tokens) == (["sol"], (6, 5, 4))


def test_under_fleet_regulations_the_mahact_choose_whose_token_goes(scene):
    mahact = scene.seat("mahact", units={"101": "cruiser"}, foreign_tokens=["hacan"])
    scene.seat("sol", units={"102": "cruiser"})
    scene.seat("hacan")
    scene.law("Fleet Regulations")
    scene.dice(10, 1)

    mahact.attack("102", with_="cruiser")
    mahact.choose("hacan", topic="give_up_token")

    assert (mahact.sheet.foreign_tokens, mahact.tokens[1]) == (["sol"], 3)


@pytest.mark.parametrize(("own", "left"), [(1, ["sol"]), (0, [])])
def test_neuroglaive_takes_a_foreign_token_only_for_want_of_another(scene, own, left):
    mahact = scene.seat("mahact", tokens=(3, own, 2), foreign_tokens=["sol"])
    scene.seat("naalu", units={"101": "cruiser"}, technologies=["Neuroglaive"])
    scene.seat("sol")

    mahact.activate("101")

    assert (mahact.sheet.foreign_tokens, mahact.tokens[1]) == (left, 0)


@pytest.mark.parametrize(("eliminated", "left"), [("mahact", []), ("sol", ["sol"])])
def test_a_foreign_token_outlasts_its_owner_but_not_the_mahact(scene, eliminated, left):
    scene.seat("hacan")
    mahact = scene.seat("mahact", foreign_tokens=["sol"])
    scene.seat("sol")

    scene.interrupt(Elimination(player=eliminated))

    assert mahact.sheet.foreign_tokens == left


def test_the_scepter_of_dominion_locks_out_those_on_the_mahact_s_sheet(scene):
    sol = scene.seat("sol", units={"101": "cruiser", "Jord": "infantry"}, notes=["scepter_of_dominion/mahact"])
    scene.seat("mahact", foreign_tokens=["sol", "hacan"])
    scene.seat("hacan")
    scene.seat("xxcha")
    scene.start(Phase.STRATEGY)

    sol.play("Scepter of Dominion")

    assert scene.game.systems["101"].tokens == ["mahact", "hacan"]


@pytest.mark.parametrize(("obeys", "fleet"), [(True, 3), (False, 2)])
def test_genetic_recombination_takes_a_vote_or_a_fleet_token(scene, obeys, fleet):
    mahact, sol = scene.seat("mahact", technologies=["Genetic Recombination"]), scene.seat("sol")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])

    mahact.play("Genetic Recombination", "against")
    sol.choose(sol.options[not obeys])

    assert (sol.tokens[1], "Sol casts 2 votes" in scene.log()) == (fleet, obeys)


def test_a_vote_that_genetic_recombination_forces_is_not_called_a_deal(scene):
    mahact, hacan = scene.seat("mahact", technologies=["Genetic Recombination"]), scene.seat("hacan")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])

    mahact.play("Genetic Recombination", "against")
    hacan.choose("obey")

    assert scene.words(situation(scene.game.view(None))[-1]) == "- Hacan is bound to 1 vote (Against)"


def test_genetic_recombination_is_not_for_a_player_without_votes(scene):
    mahact = scene.seat("mahact", technologies=["Genetic Recombination"])
    scene.seat("sol", exhausted=["Jord"])
    scene.seat("hacan", exhausted=["Arretze", "Hercant", "Kamdorn"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])

    assert mahact.topic == "vote"


def test_one_fallen_legionnaire_converts_what_another_has_brought(scene):
    mahact = scene.seat("mahact", units={"Ixth": "3 infantry, mech"})

    scene.interrupt(Destroy(units=scene.game.units_of("mahact")))

    assert (mahact.sheet.trade_goods, mahact.sheet.commodities) == (1, 1)


@pytest.mark.parametrize(("technologies", "back"), [(["Crimson Legionnaire II"], {"infantry": 2}), ([], {})])
def test_upgraded_legionnaires_come_home_without_a_roll(scene, technologies, back):
    sol = scene.seat("sol")
    mahact = scene.seat("mahact", units={"Mecatol Rex": "2 infantry"}, technologies=technologies)

    scene.interrupt(Destroy(units=scene.game.units_of("mahact")))
    sol.pass_()

    assert (mahact.units("Ixth"), mahact.sheet.trade_goods) == (back, 1)


@pytest.mark.parametrize(("tokens", "left"), [([], [10, 10, 1]), (["sol"], [])])
def test_the_arvicon_rex_hits_harder_against_those_who_have_given_no_token(scene, tokens, left):
    mahact = scene.seat("mahact", units={"101": "flagship"}, foreign_tokens=tokens)
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(3, 1, 1, 10, 10, 1)

    mahact.attack("102", with_="flagship")

    assert scene.dice_left == left


def test_a_starlancer_ends_a_turn_for_the_token(scene):
    sol = scene.seat("sol", units={"203": "cruiser"})
    mahact = scene.seat("mahact", units={"Ixth": "mech"}, foreign_tokens=["sol"])

    sol.activate("304")
    mahact.play("Starlancer")
    sol.take_suggestion("gain_tokens")

    assert (mahact.sheet.foreign_tokens, sum(sol.tokens), mahact.topic) == ([], 8, "action")


@pytest.mark.parametrize(("tokens", "system"), [([], "304"), (["sol"], "102")])
def test_a_starlancer_needs_the_token_and_guards_its_own_system(scene, tokens, system):
    sol = scene.seat("sol", units={"203": "cruiser"})
    scene.seat("mahact", units={"Ixth": "mech"}, foreign_tokens=tokens)

    sol.activate(system)

    assert sol.topic == "move"


def test_jae_mir_kan_follows_with_a_token_of_the_active_player(scene):
    sol = scene.seat("sol", strategy_cards=["Construction"], activated=["101"])
    mahact = scene.seat("mahact", tokens=(3, 3, 0), leaders=["Jae Mir Kan"])

    sol.play("Construction")
    scene.play_on("follow")
    assert mahact.options == ["jae_mir_kan"]
    mahact.play("Jae Mir Kan")
    scene.play_on()

    assert (scene.game.systems["101"].tokens, scene.game.systems["304"].tokens) == ([], ["sol"])
    assert "jae_mir_kan" in mahact.sheet.exhausted


@pytest.mark.parametrize(("activated", "exhausted"), [([], []), (["101"], ["Jae Mir Kan"])])
def test_jae_mir_kan_needs_a_token_on_the_board_and_to_be_ready(scene, activated, exhausted):
    sol = scene.seat("sol", strategy_cards=["Construction"], activated=activated)
    mahact = scene.seat("mahact", leaders=["Jae Mir Kan"], exhausted=exhausted)

    sol.play("Construction")
    scene.play_on("follow")

    assert mahact.options == ["follow"]


def test_il_na_viroset_lifts_a_token_and_only_notes_answer(scene):
    own = {"leaders": ["Il Na Viroset"], "notes_in_play": ["support_for_the_throne/naalu"], "points": 1}
    mahact = scene.seat("mahact", activated=["101"], technologies=["Fleet Logistics"], **own)
    naalu = scene.seat("naalu", units={"101": "cruiser"}, technologies=["Neuroglaive"])

    mahact.activate("101")

    assert (scene.game.systems["101"].tokens, mahact.tokens, mahact.sheet.points) == ([], (2, 3, 2), 0)
    assert naalu.topic == "action"


@pytest.mark.parametrize(("tokens", "unlocked"), [(["sol", "hacan"], True), (["sol"], False)])
def test_il_na_viroset_unlocks_with_two_tokens_and_leaves_other_activations_alone(scene, tokens, unlocked):
    mahact = scene.seat("mahact", foreign_tokens=tokens, locked=["Il Na Viroset"])
    scene.seat("sol", passed=True)
    scene.seat("hacan", passed=True)

    mahact.activate("101")
    mahact.end_turn()
    mahact.choose("tactical_action")

    assert ("101" in mahact.options) is unlocked
    mahact.choose("102")
    assert scene.game.systems["102"].tokens == ["mahact"]


def test_airo_shir_aur_has_two_others_fight_without_cannons_or_a_way_out(scene):
    scene.tiles({"101": "Wellon", "102": "Saudor"})
    mahact = scene.seat("mahact", leaders=["Airo Shir Aur"])
    sol = scene.seat("sol", units={"101": "carrier, infantry", "Wellon": "infantry"}, hand=["Skilled Retreat"])
    hacan = scene.seat("hacan", units={"102": "cruiser", "Saudor": "pds", "103": "cruiser"})
    scene.dice(10, 1)

    mahact.play("Airo Shir Aur", "101")

    assert (sol.units("102"), sol.units("Wellon")) == ({"carrier": 1, "infantry": 1}, {"infantry": 1})
    assert (hacan.units("102"), mahact.topic, mahact.sheet.foreign_tokens) == ({}, "end_turn", [])
    assert scene.game.active_system is None


def test_a_fleet_that_airo_shir_aur_moves_rolls_for_a_rift_and_attacks_into_a_nebula(scene):
    scene.tiles({"101": RIFT, "102": NEBULA})
    mahact = scene.seat("mahact", leaders=["Airo Shir Aur"])
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    hacan = scene.seat("hacan", units={"102": "dreadnought, cruiser"})
    scene.dice(1, 4, 6, 1, 1, 7, 4, 1)

    mahact.play("Airo Shir Aur", "101")
    assert [battle.attacker for battle in battles_ahead(scene.game.view("hacan"))] == ["sol"]
    hacan.sustain("dreadnought")

    assert (sol.units("102"), scene.dice_left) == ({}, [])


def test_airo_shir_aur_takes_along_the_mahact_s_own_troops_and_no_fleet_into_asteroids(scene):
    scene.tiles({"101": "Wellon", "106": ASTEROIDS})
    mahact = scene.seat("mahact", units={"101": "carrier", "Wellon": "infantry"}, leaders=["Airo Shir Aur"])
    scene.seat("sol", units={"102": "cruiser", "106": "cruiser"})
    scene.dice(10, 1)

    mahact.play("Airo Shir Aur", "101")
    mahact.pick_units("infantry", "evacuate")

    assert (mahact.units("102"), mahact.sheet.foreign_tokens) == ({"carrier": 1, "infantry": 1}, ["sol"])


@pytest.mark.parametrize(("tokens", "notes"), [([], 0), (["mentak"], 1)])
def test_a_commander_does_not_answer_the_win_that_brings_its_token(scene, tokens, notes):
    mahact = scene.seat("mahact", units={"101": "cruiser"}, foreign_tokens=tokens)
    scene.seat("mentak", units={"102": "carrier"}, leaders=["S'ula Mentarion"])
    scene.dice(10, 1)

    mahact.attack("102", with_="cruiser")
    if mahact.can_play("S'ula Mentarion"):
        mahact.play("S'ula Mentarion")
    scene.play_on()

    assert sum(note.endswith("/mentak") for note in mahact.sheet.notes) == notes


def test_the_mahact_choose_the_tokens_that_armed_forces_standardization_leaves_them(scene):
    scene.seat("sol"), scene.seat("hacan")
    mahact = scene.seat("mahact", tokens=(1, 3, 0), foreign_tokens=["sol", "hacan"])
    resolve(scene, "Armed Forces Standardization", "mahact")

    mahact.choose("sol")
    mahact.choose("mahact")

    assert (mahact.tokens, mahact.sheet.foreign_tokens) == ((3, 2, 2), ["hacan"])
