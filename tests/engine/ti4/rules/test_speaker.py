"""Rule 72."""

from data.ti4 import Colour, Phase, Rule
from engine.ti4.setup import Setup, new_game
from tests.actor import refused
from tests.engine.ti4.council import convene, seat_council

SETUP = Setup(colours=dict(zip(["sol", "hacan", "letnev"], Colour, strict=False)))


def test_72_1_the_speaker_chooses_a_strategy_card_first(scene):
    seat_council(scene)

    scene.start(Phase.STRATEGY, speaker="letnev")

    assert scene.awaited == {"letnev": "strategy_card"}


def test_72_2_the_speaker_votes_last_and_breaks_the_tie(scene):
    sol, hacan, letnev = seat_council(scene)
    convene(scene, "Mutiny", speaker="letnev")

    sol.vote("for")
    hacan.vote("against")
    letnev.decline("vote")

    assert scene.awaited == {"letnev": "break_tie"}


def test_72_4_a_public_objective_is_revealed_in_the_status_phase(scene):
    seat_council(scene)

    scene.start(Phase.STATUS)

    assert (len(scene.game.objectives), len(scene.game.unrevealed_objectives)) == (1, 9)


def test_72_3_and_72_5_the_first_speaker_is_drawn_by_lot_and_the_objectives_are_laid_out():
    games = [new_game(SETUP, str(seed)) for seed in range(10)]

    assert {game.speaker for game in games} == set(SETUP.colours)
    assert {len(game.unrevealed_objectives) for game in games} == {10}


def test_72_6_politics_gives_the_token_to_anyone_but_the_speaker(scene):
    sol, _hacan, _letnev = seat_council(scene, {"strategy_cards": ["politics"]})
    scene.start(speaker="hacan")

    sol.play("politics")
    with refused(Rule.POLITICS):
        sol.choose("hacan")
    sol.choose("sol")

    assert scene.game.speaker == "sol"


def test_72_7_an_eliminated_speaker_passes_the_token_to_the_left(scene):
    hacan = scene.seat("hacan", units={"203": "carrier, infantry"})
    sol = scene.seat("sol")
    scene.seat("letnev")
    scene.start(speaker="sol")

    hacan.attack("304", with_="carrier, infantry")
    hacan.land("infantry")

    assert (sol.sheet.eliminated, scene.game.speaker) == (True, "letnev")
