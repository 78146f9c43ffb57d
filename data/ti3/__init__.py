"""The components of Twilight Imperium, third edition, and of Shattered Empire."""

from data.cards import CardId
from data.ti3.box import CARDS, PLANETS, RACES, SE, TILES, UNITS, Box
from data.ti3.terms import (
    Anomaly,
    Colour,
    Facility,
    LeaderKind,
    Phase,
    PlanetId,
    Pool,
    Rule,
    Stage,
    TileId,
    TileKind,
    UnitKind,
    Wormhole,
)

__all__ = [
    "CARDS",
    "PLANETS",
    "RACES",
    "SE",
    "TILES",
    "UNITS",
    "Anomaly",
    "Box",
    "CardId",
    "Colour",
    "Facility",
    "LeaderKind",
    "Phase",
    "PlanetId",
    "Pool",
    "Rule",
    "Stage",
    "TileId",
    "TileKind",
    "UnitKind",
    "Wormhole",
]
