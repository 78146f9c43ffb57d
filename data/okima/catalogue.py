"""Every component, by its id. The game has one set, so this is its box."""

from collections.abc import Mapping
from typing import TypeVar

from data.cards import CardId
from data.okima.components import (
    Action,
    Adviser,
    BuildingType,
    Card,
    ColonyEvent,
    Component,
    Crisis,
    FixedShip,
    Government,
    Hull,
    Investor,
    Item,
    Planet,
    Policy,
    Technology,
    Term,
    Tile,
    Trooper,
)
from data.okima.vocabulary import Pile
from data.records import read

C = TypeVar("C", bound=Component)


def _file(model: type[C], name: str) -> dict[CardId, C]:
    return {record.id: record for record in read(model, f"okima/{name}.json")}


HULLS = _file(Hull, "hulls")
FIXED_SHIPS = _file(FixedShip, "fixed_ships")
TROOPERS = _file(Trooper, "ground_units")
ITEMS = _file(Item, "weapons") | _file(Item, "protection") | _file(Item, "components")
BUILDINGS = {building.kind: building for building in _file(BuildingType, "buildings").values()}
TILES = _file(Tile, "tiles")
PLANETS = _file(Planet, "planets")
ACTIONS = _file(Action, "actions")

FIELDS = _file(Term, "fields")
TECHNOLOGIES = _file(Technology, "technologies")
GOVERNMENTS = _file(Government, "governments")
POLICIES = _file(Policy, "policies")
ADVISERS = _file(Adviser, "advisers")
ABILITIES = _file(Card, "adviser_abilities")
LAWS = _file(Card, "laws")
EVENTS = _file(Card, "exploration")
COLONY_EVENTS = _file(ColonyEvent, "colony_events")
MARKET = _file(Card, "black_market")
CRISES = _file(Crisis, "crises")
WONDERS = _file(Card, "wonders")
INVESTORS = _file(Investor, "investors")
TREATIES = _file(Card, "treaties")

KEYWORDS: Mapping[str, Term] = {str(id_): term for id_, term in _file(Term, "keywords").items()}
PERKS: Mapping[str, Term] = {str(id_): term for id_, term in _file(Term, "perks").items()}
TALLIES: Mapping[str, Term] = {str(id_): term for id_, term in _file(Term, "tallies").items()}

CARDS: dict[CardId, Card] = {
    **TECHNOLOGIES,
    **GOVERNMENTS,
    **POLICIES,
    **ADVISERS,
    **ABILITIES,
    **LAWS,
    **EVENTS,
    **COLONY_EVENTS,
    **MARKET,
    **CRISES,
    **WONDERS,
    **INVESTORS,
    **TREATIES,
}

BLUEPRINTS: dict[CardId, Hull] = {
    CardId(hull.id + suffix): hull for hull in HULLS.values() for suffix in ("", "_b")[: hull.variants]
}
"""A hull with two variants has a blueprint for each."""

HULL_OF: dict[CardId, Hull] = BLUEPRINTS | {ship.id: HULLS[ship.hull] for ship in FIXED_SHIPS.values()}
"""By the design of a ship."""


def cards_of(pile: Pile) -> list[CardId]:
    if pile is Pile.TILE:
        return [tile.id for tile in TILES.values() for _copy in range(tile.copies)]

    return [card.id for card in CARDS.values() if card.pile is pile]
