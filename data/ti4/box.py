"""The components that one game is played with."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Self, TypeVar

from data.cards import CardId
from data.ti4.components import (
    Ability,
    ActionCard,
    Agenda,
    Card,
    Exploration,
    Faction,
    Layout,
    Leader,
    Legend,
    Note,
    Objective,
    Planet,
    Printing,
    Relic,
    StrategyCard,
    Technology,
    Tile,
    UnitSheet,
)
from data.ti4.contents import Contents
from data.ti4.terms import PlanetId, Shape, UnitKind

CardT = TypeVar("CardT", bound=Card)


@dataclass(frozen=True, eq=False, repr=False)
class Box:
    """It holds one printing of each card. Games with the same components share one box, so it can key a cache."""

    tiles: Mapping[int, Tile]
    planets: Mapping[PlanetId, Planet]
    all_layouts: tuple[Layout, ...]
    factions: Mapping[str, Faction]

    units: Mapping[CardId, UnitSheet]
    technologies: Mapping[CardId, Technology]
    abilities: Mapping[CardId, Ability]
    strategy_cards: Mapping[CardId, StrategyCard]
    action_cards: Mapping[CardId, ActionCard]
    agendas: Mapping[CardId, Agenda]
    objectives: Mapping[CardId, Objective]
    notes: Mapping[CardId, Note]
    leaders: Mapping[CardId, Leader]
    explorations: Mapping[CardId, Exploration]
    relics: Mapping[CardId, Relic]
    legends: Mapping[CardId, Legend]

    cards: Mapping[CardId, Card]
    """Of every kind. A unit upgrade is listed as the technology, not as the unit."""
    spare_printings: Mapping[CardId, Card]
    """Those that an option would bring in."""

    @classmethod
    def packed(cls, sets: Iterable[Contents], options: Collection[str]) -> Self:
        """Each set takes out what it retires and then adds its own, so the last printing of a card stays."""
        sets = list(sets)
        held: dict[tuple[type[Card], CardId], Card] = {}
        spare: dict[CardId, Card] = {}

        for contents in sets:
            for retired in contents.retired:
                del held[retired]

            for card in contents.cards:
                spare.pop(card.id, None)
                if card.option is None or card.option in options:
                    held[type(card), card.id] = card
                else:
                    spare[card.id] = card

        def all_of(kind: type[CardT]) -> Mapping[CardId, CardT]:
            return MappingProxyType({card.id: card for card in held.values() if isinstance(card, kind)})

        factions = [_with_its_cards(faction, held.values()) for each in sets for faction in each.factions]
        return cls(
            tiles=MappingProxyType({tile.number: tile for each in sets for tile in each.tiles}),
            planets=MappingProxyType({planet.id: planet for each in sets for planet in each.planets}),
            all_layouts=tuple(layout for each in sets for layout in each.layouts),
            factions=MappingProxyType({faction.id: faction for faction in factions}),
            units=all_of(UnitSheet),
            technologies=all_of(Technology),
            abilities=all_of(Ability),
            strategy_cards=all_of(StrategyCard),
            action_cards=all_of(ActionCard),
            agendas=all_of(Agenda),
            objectives=all_of(Objective),
            notes=all_of(Note),
            leaders=all_of(Leader),
            explorations=all_of(Exploration),
            relics=all_of(Relic),
            legends=all_of(Legend),
            cards=MappingProxyType(_by_id(held.values())),
            spare_printings=MappingProxyType(spare),
        )

    def __deepcopy__(self, _copies: object) -> Self:
        return self

    @cached_property
    def layouts(self) -> Mapping[int, Layout]:
        """The usual ones, by the number of players."""
        return {layout.players: layout for layout in self.all_layouts if layout.shape is Shape.USUAL}

    @cached_property
    def unit_kinds(self) -> tuple[UnitKind, ...]:
        held = {sheet.kind for sheet in self.units.values()}
        return tuple(kind for kind in UnitKind if kind in held)

    @cached_property
    def dormant_tiles(self) -> frozenset[int]:
        return frozenset(tile.number for tile in self.tiles.values() if tile.dormant)

    @cached_property
    def _printings(self) -> Mapping[CardId, Printing]:
        return {name: card.printing for name, card in self.cards.items()}

    def printing(self, card: CardId) -> Printing:
        return self._printings[card]

    def holds(self, printing: Printing) -> bool:
        return printing.card in self.cards and self.cards[printing.card].set == printing.set


def _with_its_cards(faction: Faction, cards: Iterable[Card]) -> Faction:
    own = [card for card in cards if getattr(card, "faction", None) == faction.id]
    kinds = {"abilities": Ability, "technologies": Technology, "units": UnitSheet, "notes": Note, "leaders": Leader}
    lists = {name: tuple(card.id for card in own if isinstance(card, kind)) for name, kind in kinds.items()}
    return faction.model_copy(update=lists)


def _by_id(cards: Iterable[Card]) -> dict[CardId, Card]:
    """A relic may have the id of an agenda, as long as no box holds both."""
    found: dict[CardId, Card] = {}
    for card in cards:
        if card.id in found and (type(found[card.id]), type(card)) != (UnitSheet, Technology):
            raise ValueError(f"one box would hold two kinds of card with the id {card.id!r}")

        found[card.id] = card

    return found
