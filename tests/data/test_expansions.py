"""The components of Prophecy of Kings and the Codices."""

from collections import Counter

import pytest

from data.ti4 import BASE_BOX, CATALOGUE, UnitKind

BOX = CATALOGUE.box(["base", "pok", "codex"])


def test_the_tiles_planets_and_factions_are_all_there():
    assert list(BOX.tiles) == list(range(1, 83))
    assert len(BOX.planets) == 100
    assert len(BOX.factions) == 25
    assert Counter(tile.back for tile in BOX.tiles.values()) == {"green": 25, "blue": 36, "red": 18, None: 3}


def test_planets_and_tiles_name_each_other():
    on_tiles = {planet: tile.number for tile in BOX.tiles.values() for planet in tile.planets}

    assert on_tiles == {planet.id: planet.tile for planet in BOX.planets.values() if planet.tile}


@pytest.mark.parametrize("faction", BOX.factions.values(), ids=BOX.factions)
def test_a_faction_has_a_mech_and_its_starting_technologies(faction):
    assert [BOX.units[unit].kind for unit in faction.units if not BOX.units[unit].form_of].count(UnitKind.MECH) == 1
    assert set(faction.starting_technologies) <= set(BOX.technologies)


def test_the_base_box_has_nothing_of_them():
    assert UnitKind.MECH not in BASE_BOX.unit_kinds
    assert BASE_BOX.factions["sol"].leaders == ()


def test_an_id_names_one_thing():
    assert not BOX.planets.keys() & BOX.factions.keys()
    assert not BOX.cards.keys() & {*BOX.planets, *BOX.factions}
