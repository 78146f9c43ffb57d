"""The components of Twilight Imperium, fourth edition. SOURCES.md says where the facts come from."""

from data.cards import CardId
from data.ti4.box import Box
from data.ti4.catalogue import BASE_BOX, CATALOGUE, PLANETS, TILES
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
    Printing,
    Shots,
    StrategyCard,
    Technology,
    Tile,
    UnitSheet,
)
from data.ti4.terms import Anomaly, Colour, DeckId, Elect, Phase, PlanetId, Pool, TechColour, Trait, UnitKind, Wormhole
from data.ti4.topics import Rule

__all__ = [
    "BASE_BOX",
    "CATALOGUE",
    "PLANETS",
    "TILES",
    "Ability",
    "ActionCard",
    "Agenda",
    "Anomaly",
    "Box",
    "Card",
    "CardId",
    "Colour",
    "DeckId",
    "Elect",
    "Faction",
    "Layout",
    "Note",
    "Objective",
    "Phase",
    "Planet",
    "PlanetId",
    "Pool",
    "Printing",
    "Rule",
    "Shots",
    "StrategyCard",
    "TechColour",
    "Technology",
    "Tile",
    "Trait",
    "UnitKind",
    "UnitSheet",
    "Wormhole",
]
