"""Every picture in every translation: the words stay in their boxes, whole, and none is left in English."""

from random import Random

import pytest

from data.catalogues import SOURCE_LANGUAGE, languages
from data.ti4 import BASE_BOX
from engine.core.table import Awaited
from engine.core.text import _
from engine.ti4.galaxy import generated
from engine.ti4.preparation.table import bare_board
from engine.ti4.state import Law
from render.text import Lettering
from render.ti4.battle import lay_out_battle
from render.ti4.close_up import lay_out_system
from render.ti4.galaxy import lay_out_galaxy
from render.ti4.milty import MiltySheet
from render.ti4.player_sheet import lay_out_sheet
from render.ti4.preview import lay_out_building, lay_out_preview
from render.ti4.reach import lay_out_reach
from render.ti4.reading import Reading
from render.ti4.score_chart import lay_out_score_chart
from render.ti4.sheets import lay_out_sheets
from tests.bot.languages.leftovers import foreign
from tests.render.boxes import faults
from tests.render.positions import battle_in, late_game
from tests.render.test_setup_pictures import building, drafting

TABLES = [tuple(BASE_BOX.factions)[:6], tuple(BASE_BOX.factions)[6:12], tuple(BASE_BOX.factions)[12:]]

pytestmark = pytest.mark.parametrize("language", [each for each in languages() if each != SOURCE_LANGUAGE])


def check(pictures, language):
    lettered = [text for picture in pictures for text in lettering(picture)]

    assert [fault for picture in pictures for fault in faults(picture)] == []
    assert [text for text in lettered if text.endswith("…")] == []
    assert foreign(lettered, language) == {}


def lettering(picture):
    return [item.name for item in picture.items() if isinstance(item.art, Lettering)]


@pytest.mark.parametrize("seats", TABLES)
def test_the_pictures_of_a_game(language, seats):
    game = late_game(seats, fullness=1)
    game.now.awaited = [Awaited(game.active_player, _("Assigning hits"))]
    reading = Reading(game.view(None), dict.fromkeys(seats, "A"), language)

    pictures = [
        lay_out_galaxy(reading),
        lay_out_sheets(reading),
        *(lay_out_sheet(reading, seat) for seat in seats),
        lay_out_system(reading, game.active_system),
        lay_out_score_chart(reading),
        lay_out_reach(reading, game.active_player),
        lay_out_battle(reading, battle_in(game)),
    ]

    check(pictures, language)


def test_the_pictures_of_the_set_up(language):
    galaxy, (built, _names), (draft, _names) = generated(BASE_BOX, 5, Random(1)), building(4, 10), drafting(6, 12)

    pictures = [
        lay_out_preview(Reading(bare_board(galaxy), {}, language), galaxy),
        lay_out_building(Reading(built.board, dict.fromkeys(built.colours, "A"), language), built),
        MiltySheet(draft, dict.fromkeys(draft.colours, "A"), language).lay_out(),
    ]

    check(pictures, language)


def test_every_objective_and_every_law(language):
    game = late_game(fullness=0)
    game.objectives = list(BASE_BOX.objectives)
    game.laws = [Law(card=card.id) for card in BASE_BOX.agendas.values() if card.is_law]

    check([lay_out_sheets(Reading(game.view(None), dict.fromkeys(game.seats, "A"), language))], language)
