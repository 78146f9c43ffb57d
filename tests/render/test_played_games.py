import pytest

from data.ti4 import Colour
from engine.core.command import Command, advance, apply
from engine.ti4.setup import Setup, new_game
from render.ti4.galaxy import lay_out_galaxy
from render.ti4.reading import Reading
from render.ti4.sheets import lay_out_sheets
from tests.render.boxes import faults
from tests.render.positions import NAMES, SEATS

ANSWERS = 240
LOOK_EVERY = 30


@pytest.mark.parametrize("players", [3, 6])
def test_nothing_overlaps_while_a_game_is_played(players):
    game = new_game(Setup(colours=dict(zip(SEATS[:players], Colour, strict=False))), "pictures")
    advance(game)

    for number in range(ANSWERS):
        if number % LOOK_EVERY == 0:
            reading = Reading(game.view(None), NAMES, "en")
            assert faults(lay_out_galaxy(reading)) == []
            assert faults(lay_out_sheets(reading)) == []

        question = game.questions[0]
        apply(game, Command(seat=question.seat, question=question.id, answer=question.suggest()))

    assert game.last_move is not None
