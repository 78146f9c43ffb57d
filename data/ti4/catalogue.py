"""Every component of the base game, by id."""

from typing import TypeVar

from data.records import read
from data.ti4.components import (
    Ability,
    ActionCard,
    Agenda,
    Card,
    Faction,
    Layout,
    Note,
    Objective,
    Planet,
    StrategyCard,
    Technology,
    Tile,
    UnitSheet,
)
from data.ti4.terms import CardId

CardT = TypeVar("CardT", bound=Card)


def _cards(model: type[CardT], name: str) -> dict[CardId, CardT]:
    return {card.id: card for card in read(model, f"ti4/{name}.json")}


TILES = {tile.number: tile for tile in read(Tile, "ti4/tiles.json")}
PLANETS = {planet.id: planet for planet in read(Planet, "ti4/planets.json")}
LAYOUTS = {layout.players: layout for layout in read(Layout, "ti4/layouts.json")}
FACTIONS = {faction.id: faction for faction in read(Faction, "ti4/factions.json")}

UNITS = _cards(UnitSheet, "units")
ABILITIES = _cards(Ability, "abilities")
TECHNOLOGIES = _cards(Technology, "technologies")
STRATEGY_CARDS = _cards(StrategyCard, "strategy_cards")
ACTION_CARDS = _cards(ActionCard, "action_cards")
AGENDAS = _cards(Agenda, "agendas")
OBJECTIVES = _cards(Objective, "objectives")
NOTES = _cards(Note, "notes")

CARDS: dict[CardId, Card] = {
    **UNITS,
    **TECHNOLOGIES,  # An upgrade is listed as the technology, not as the unit.
    **ABILITIES,
    **STRATEGY_CARDS,
    **ACTION_CARDS,
    **AGENDAS,
    **OBJECTIVES,
    **NOTES,
}
