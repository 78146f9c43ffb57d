import pytest

from data.ti4 import BASE_BOX, Colour
from engine.core.command import advance
from engine.ti4.notation.map_strings import read_map
from engine.ti4.rules.battle_report import BattleReport
from engine.ti4.setup import Setup, new_game
from render.ti4.battle import lay_out_battle
from render.ti4.galaxy import lay_out_galaxy
from render.ti4.reach import lay_out_reach
from render.ti4.reading import Reading
from render.ti4.score_chart import lay_out_score_chart
from render.ti4.sheets import lay_out_sheets
from tests.render.boxes import faults, words
from tests.render.positions import AWKWARD_NAMES, played_out

HYPERLANES = (
    "{42} 22 24 86A5 18 86A1 19 41 40 44 87A1 26 88A3 37 88A1 25 87A1 45 39 "
    "0 28 30 0 21 83A2 85A5 84A2 27 0 31 84A3 85A1 83A2 34 0 23 33"
)
TABLES = {
    "six": (("creuss", "nekro", "sol", "saar", "sardakk", "hacan"), None),
    "four on hyperlanes": (("yin", "yssaril", "muaat", "mentak"), HYPERLANES),
}
TURNS_BETWEEN_LOOKS = 9


@pytest.mark.parametrize(("seats", "map_string"), TABLES.values(), ids=TABLES)
def test_nothing_overlaps_in_any_picture_of_a_whole_game(seats, map_string):
    galaxy = map_string and read_map(BASE_BOX, map_string, len(seats))
    game = new_game(Setup(colours=dict(zip(seats, Colour, strict=False)), galaxy=galaxy), "pictures")
    advance(game)

    def read():
        return Reading(game.view(None), dict(zip(seats, AWKWARD_NAMES, strict=False)), "en")

    battles = 0
    for outcome in played_out(game):
        for exhibit in filter(None, (entry.exhibit for entry in outcome.entries)):
            battles += 1
            assert faults(lay_out_battle(read(), BattleReport.model_validate_json(exhibit))) == []

        if outcome.milestone and (game.winner or game.turns % TURNS_BETWEEN_LOOKS == 0):
            assert faults(lay_out_galaxy(read())) == []
            assert faults(lay_out_sheets(read())) == []

    chart = lay_out_score_chart(read())
    assert battles
    assert faults(chart) == faults(lay_out_reach(read(), game.winner)) == []
    assert words(chart).count("emblem") == len(seats) * (game.round + 1)
