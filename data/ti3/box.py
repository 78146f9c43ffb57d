"""The components that one game is played with.

Each set has a folder with a file for each kind of component. Its subfolders may have more of each.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Self, TypeVar

from data.cards import CardId
from data.records import RecordT, read_file
from data.sets import BASE, SetId
from data.ti3.components import (
    ActionCard,
    Card,
    DomainCounter,
    Layout,
    Objective,
    Planet,
    PoliticalCard,
    Race,
    RaceAbility,
    StrategyCard,
    Technology,
    Tile,
    Token,
    UnitSheet,
)
from data.ti3.terms import PlanetId, TileId, UnitKind

CardT = TypeVar("CardT", bound=Card)

SE = SetId("se")
SETS = (BASE, SE)

CARD_FILES: dict[type[Card], str] = {
    RaceAbility: "abilities",
    Technology: "technologies",
    StrategyCard: "strategy_cards",
    ActionCard: "action_cards",
    PoliticalCard: "political_cards",
    Objective: "objectives",
    Token: "tokens",
    DomainCounter: "domain_counters",
}


@cache
def printed(model: type[RecordT], name: str, sets: tuple[SetId, ...] = SETS) -> list[RecordT]:
    """In the same order on every machine, since decks are shuffled from it."""
    files = [file for each in sets for file in sorted((Path(__file__).parent / each).rglob(f"{name}.json"))]
    return [record for file in files for record in read_file(model, file)]


TILES: Mapping[TileId, Tile] = {tile.id: tile for tile in printed(Tile, "tiles")}
PLANETS: Mapping[PlanetId, Planet] = {planet.id: planet for planet in printed(Planet, "planets")}
RACES: Mapping[str, Race] = {race.id: race for race in printed(Race, "races")}
UNITS: Mapping[UnitKind, UnitSheet] = {sheet.kind: sheet for sheet in printed(UnitSheet, "units")}
CARDS: Mapping[CardId, Card] = {card.id: card for kind, name in CARD_FILES.items() for card in printed(kind, name)}
"""Of all sets, each as it was last printed."""


@dataclass(frozen=True, eq=False, repr=False)
class Box:
    """Games with the same components share one, so it can key a cache."""

    options: frozenset[str]
    """The ids of those that are switched on."""
    tiles: Mapping[TileId, Tile]
    layouts: Mapping[tuple[int, bool], Layout]
    """By the number of players, and whether the galaxy is the larger one."""
    races: Mapping[str, Race]

    abilities: Mapping[CardId, RaceAbility]
    technologies: Mapping[CardId, Technology]
    strategy_cards: Mapping[CardId, StrategyCard]
    action_cards: Mapping[CardId, ActionCard]
    political_cards: Mapping[CardId, PoliticalCard]
    objectives: Mapping[CardId, Objective]
    domain_counters: Mapping[CardId, DomainCounter]
    cards: Mapping[CardId, Card]

    def __deepcopy__(self, _copies: object) -> Self:
        return self


@lru_cache(maxsize=256)
def packed(sets: tuple[SetId, ...], options: frozenset[str]) -> Box:
    def all_of(kind: type[CardT]) -> list[CardT]:
        cards = printed(kind, CARD_FILES[kind], sets)
        wanted = [card for card in cards if not card.options or options.intersection(card.options)]
        return [card for card in wanted if options.isdisjoint(card.unless)]

    def by_id(cards: Iterable[CardT]) -> dict[CardId, CardT]:
        return {card.id: card for card in cards}

    strategy_cards = {card.initiative: card for card in all_of(StrategyCard)}.values()
    other_cards = [card for kind in CARD_FILES if kind is not StrategyCard for card in all_of(kind)]
    return Box(
        options=options,
        tiles={tile.id: tile for tile in printed(Tile, "tiles", sets)},
        layouts={(layout.players, layout.large): layout for layout in printed(Layout, "layouts", sets)},
        races={race.id: race for race in printed(Race, "races", sets)},
        abilities=by_id(all_of(RaceAbility)),
        technologies=by_id(all_of(Technology)),
        strategy_cards=by_id(strategy_cards),
        action_cards=by_id(all_of(ActionCard)),
        political_cards=by_id(all_of(PoliticalCard)),
        objectives=by_id(all_of(Objective)),
        domain_counters=by_id(all_of(DomainCounter)),
        cards=by_id([*strategy_cards, *other_cards]),
    )
