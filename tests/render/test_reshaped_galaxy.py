"""The picture of a galaxy whose tiles a hero has changed."""

from engine.ti4.rules.reshaping import replace_tile, swap_systems
from render.ti4.galaxy import lay_out_galaxy
from tests.render.boxes import faults
from tests.render.test_expansion_pictures import opening, read


def test_the_galaxy_is_drawn_whole_after_systems_have_changed_places_or_burnt():
    game = opening(6)
    swap_systems(game, "000", game.players["sol"].home)
    replace_tile(game, "101", 81)

    assert faults(lay_out_galaxy(read(game))) == []
