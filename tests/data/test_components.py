from collections import Counter

import pytest
from pydantic import ValidationError

from data.ti4 import (
    BASE_BOX,
    PLANETS,
    TILES,
    Rule,
    UnitKind,
)

DECKS = [
    BASE_BOX.technologies,
    BASE_BOX.abilities,
    BASE_BOX.strategy_cards,
    BASE_BOX.action_cards,
    BASE_BOX.agendas,
    BASE_BOX.objectives,
    BASE_BOX.notes,
]


def test_the_box_is_complete():
    assert list(BASE_BOX.tiles) == list(range(1, 52))
    assert len(BASE_BOX.planets) == 59
    assert len(BASE_BOX.factions) == 17
    assert len(BASE_BOX.agendas) == 50
    assert sum(card.copies for card in BASE_BOX.action_cards.values()) == 80
    assert [card.initiative for card in BASE_BOX.strategy_cards.values()] == list(range(1, 9))
    assert Counter((card.stage, card.points) for card in BASE_BOX.objectives.values()) == {
        (1, 1): 10,
        (2, 2): 10,
        (0, 1): 20,
    }
    assert Counter(card.faction for card in BASE_BOX.technologies.values()) == {None: 25} | dict.fromkeys(
        BASE_BOX.factions, 2
    )
    assert Counter(card.faction for card in BASE_BOX.notes.values()) == {None: 4} | dict.fromkeys(BASE_BOX.factions, 1)


def test_only_an_upgrade_and_its_unit_share_an_id():
    ids = Counter(card for deck in [BASE_BOX.units, *DECKS] for card in deck)
    upgrades = {card.id for card in BASE_BOX.technologies.values() if card.upgrades}

    assert {card for card, count in ids.items() if count > 1} == upgrades
    assert set(BASE_BOX.cards) == set(ids)
    assert all(BASE_BOX.cards[card] is BASE_BOX.technologies[card] for card in upgrades)


def test_an_upgrade_and_its_unit_agree():
    for technology in BASE_BOX.technologies.values():
        if technology.upgrades:
            unit = BASE_BOX.units[technology.id]

            assert (unit.technology, unit.kind, unit.faction) == (
                technology.id,
                technology.upgrades,
                technology.faction,
            )


def test_planets_and_tiles_name_each_other():
    on_tiles = {planet: tile.number for tile in BASE_BOX.tiles.values() for planet in tile.planets}

    assert on_tiles == {planet.id: planet.tile for planet in BASE_BOX.planets.values()}
    assert all(planet.home_of == TILES[planet.tile].faction for planet in BASE_BOX.planets.values())


@pytest.mark.parametrize("faction", BASE_BOX.factions.values(), ids=BASE_BOX.factions)
def test_a_faction_lists_exactly_its_own_components(faction):
    def own(deck):
        return {card.id for card in deck.values() if card.faction == faction.id}

    assert set(faction.abilities) == own(BASE_BOX.abilities)
    assert set(faction.technologies) == own(BASE_BOX.technologies)
    assert set(faction.units) == own(BASE_BOX.units)
    assert set(faction.notes) == own(BASE_BOX.notes)
    assert set(faction.starting_technologies) <= set(BASE_BOX.technologies)
    assert [BASE_BOX.units[unit].kind for unit in faction.units].count(UnitKind.FLAGSHIP) == 1
    assert (TILES[faction.home_tile].faction, TILES[faction.home_tile].is_home) == (faction.id, True)


def test_the_creuss_gate_is_not_a_home():
    assert not TILES[BASE_BOX.factions["creuss"].gate_tile].is_home


def test_no_word_names_two_factions():
    words = Counter(word for faction in BASE_BOX.factions.values() for word in {faction.id, *faction.aliases})

    assert set(words.values()) == {1}


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_layout_has_room_for_exactly_the_tiles_dealt(players):
    layout = BASE_BOX.layouts[players]

    assert len(layout.homes) == players
    assert len(layout.tiles) == (layout.blue + layout.red) * players + layout.extra_red
    assert set(layout.homes).isdisjoint(layout.tiles)
    assert set(layout.bonus_trade_goods) <= set(layout.homes)


def test_a_unit_is_a_ship_a_ground_force_or_a_structure():
    sheets = BASE_BOX.units.values()

    assert all(sheet.is_ship + sheet.is_ground_force + sheet.is_structure == 1 for sheet in sheets)
    assert {sheet.kind for sheet in sheets if not sheet.is_ship} == {"infantry", "pds", "space_dock"}


def test_each_topic_has_a_heading_of_its_own():
    assert Rule.SPACE_COMBAT.heading == "Space Combat"
    assert len({rule.heading for rule in Rule}) == len(Rule)


def test_a_record_cannot_be_changed():
    with pytest.raises(ValidationError, match="frozen"):
        PLANETS["mecatol_rex"].influence = 7


def test_every_card_says_what_it_does():
    assert [card.id for deck in DECKS for card in deck.values() if not card.text] == []


def test_objectives_and_strategy_cards_fit_a_menu_option():
    assert [
        card.id for card in [*BASE_BOX.objectives.values(), *BASE_BOX.strategy_cards.values()] if len(card.text) > 100
    ] == []


@pytest.mark.parametrize(
    "unit", [unit for unit in BASE_BOX.units.values() if unit.technology], ids=lambda unit: unit.id
)
def test_an_upgrade_states_its_values(unit):
    text = BASE_BOX.technologies[unit.id].text.lower()

    for name in ("cost", "move", "capacity", "production"):
        if value := getattr(unit, name):
            assert f"{name} {value}" in text

    for name in ("combat", "barrage", "bombardment", "space_cannon"):
        if shots := getattr(unit, name):
            dice = f"×{shots.dice}" if shots.dice > 1 else ""
            assert f" {shots.hits_on}{dice}" in text.partition(name.replace("_", " "))[2]

    assert ("sustain damage" in text) is unit.sustain_damage
    assert unit.text == BASE_BOX.technologies[unit.id].text


def test_an_id_names_one_thing():
    assert not BASE_BOX.planets.keys() & BASE_BOX.factions.keys()
    assert not BASE_BOX.cards.keys() & {*BASE_BOX.planets, *BASE_BOX.factions}
