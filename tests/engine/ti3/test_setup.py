from random import Random

import pytest

from data.ti3 import CARDS, PLANETS, RACES, SE, TILES
from data.ti3.box import CARD_FILES, printed
from engine.core.question import Refusal
from engine.simulation.match import Match
from engine.simulation.playthrough import play
from engine.ti3.editions import OFFERING, OPTIONS, PRESETS, box_of
from engine.ti3.galaxy import FAIR_SPREAD, Arrangement, generated, places_of, tiles_in_play
from engine.ti3.state import Game

UNFINISHED = OFFERING.including_unfinished()
BOXES = [box_of(UNFINISHED.edition(sets)) for sets in ([], [SE])]


def test_the_sets_hold_what_the_books_list():
    assert [sum(tile.copies for tile in box.tiles.values()) for box in BOXES] == [43, 43 + 28]
    assert [(len(box.races), len(box.technologies)) for box in BOXES] == [(10, 24), (14, 28)]
    assert sorted(planet for tile in TILES.values() for planet in tile.planets) == sorted(PLANETS)


def test_an_id_names_one_kind_of_card_and_every_class_has_its_card():
    kinds = {(card.id, kind) for kind, name in CARD_FILES.items() for card in printed(kind, name)}

    assert len(kinds) == len(CARDS)
    assert {card for race in RACES.values() for card in race.technologies} <= CARDS.keys()
    assert {card for card, classes in Game.repertoire.by_card.items() if classes} <= {*CARDS, *(o.id for o in OPTIONS)}


@pytest.mark.parametrize(("box", "layout"), [(box, layout) for box in BOXES for layout in box.layouts.values()])
def test_the_dealt_tiles_fill_each_galaxy(box, layout):
    tiles = tiles_in_play(box, layout, Random(1))

    assert len(tiles) == len(places_of(layout)) == layout.dealt * layout.players + layout.face_down


@pytest.mark.parametrize("players", range(3, 9))
def test_a_generated_galaxy_is_legal_and_fair(players):
    box = BOXES[players > 6]
    galaxy = generated(box, box.layouts[players, False], Random(players))
    arrangement = Arrangement(galaxy.layout, {place: galaxy.tiles[place] for place in places_of(galaxy.layout)})

    assert arrangement.faults() == 0
    assert max(arrangement.wealth()) - min(arrangement.wealth()) <= FAIR_SPREAD


@pytest.mark.parametrize(
    ("sets", "options", "players"),
    [
        ("", "star in the crown", 6),
        ("", "artifacts", 6),
        ("", "age of empire, star in the crown, ancient throne", 6),
        ("", "long war, no imperium rex, age of empire", 6),
        ("se", "age of empire, imperial ii, variant strategy cards", 6),
        ("se", "distant suns, territorial distant suns", 6),
        ("se", "larger galaxy", 4),
    ],
)
def test_what_the_books_forbid_is_refused(sets, options, players):
    with pytest.raises(Refusal):
        UNFINISHED.read(sets, [options], players)


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.id)
def test_a_preset_is_legal(preset):
    assert preset.options.items() <= UNFINISHED.preset(preset).options.items()


def test_a_whole_game_is_played_to_its_end():
    report = play(Match(seed=1, players=3, game="ti3", checks=False))

    assert (report.violation, report.finished) == (None, True)
