"""Every set that this release has. What a game is played with is in its `Box`."""

from collections.abc import Collection, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Protocol, TypeVar, cast

from data.cards import CardId
from data.sets import BASE, SetId
from data.ti4.box import Box, CardT
from data.ti4.components import Card, Planet, Printing, Tile
from data.ti4.contents import Contents
from data.ti4.terms import PlanetId

Id_contra = TypeVar("Id_contra", contravariant=True)
Thing_co = TypeVar("Thing_co", covariant=True)


class ById(Protocol[Id_contra, Thing_co]):
    """Looks one thing up, and cannot be asked what there is."""

    def __getitem__(self, id_: Id_contra, /) -> Thing_co: ...


class Catalogue:
    def __init__(self) -> None:
        self.sets: dict[SetId, Contents] = {}
        self.tiles: dict[int, Tile] = {}
        self.planets: dict[PlanetId, Planet] = {}
        self.names: dict[str, str] = {}
        """Of every card, faction and planet, as it was first printed."""
        self._first: dict[tuple[type[Card], CardId], Card] = {}
        self._printed_in: dict[SetId, set[CardId]] = {}
        self._boxes: dict[tuple[tuple[SetId, ...], frozenset[str]], Box] = {}

    def add(self, folder: Traversable) -> None:
        contents = Contents.of(folder)
        self.sets[contents.set] = contents
        self._printed_in[contents.set] = {card.id for card in contents.cards}
        self.tiles |= {tile.number: tile for tile in contents.tiles}
        self.planets |= {planet.id: planet for planet in contents.planets}
        self._first = {(type(card), card.id): card for card in reversed(contents.cards)} | self._first

        names: dict[str, str] = {planet.id: planet.name for planet in contents.planets}
        names |= {card.id: card.name for card in contents.cards}
        names |= {faction.id: faction.name for faction in contents.factions}
        self.names = names | self.names

    def box(self, sets: Sequence[SetId], options: Collection[str] = ()) -> Box:
        """The sets come in the order of their publication. Options count only if they bring a printing."""
        if unknown := [name for name in sets if name not in self.sets]:
            raise ValueError(f"this release has no components for the set {unknown[0]!r}")

        chosen = [self.sets[name] for name in sets]
        printing = frozenset(options).intersection(card.option for each in chosen for card in each.cards)
        key = tuple(sets), printing
        return self._boxes.get(key) or self._boxes.setdefault(key, Box.packed(chosen, printing))

    def first_printing(self, kind: type[CardT], card: CardId) -> CardT:
        """For what no reprint changes, such as the stage of an objective."""
        return cast(CardT, self._first[kind, card])

    def cards_of(self, *kinds: type[Card]) -> frozenset[CardId]:
        """In any set."""
        return frozenset(card for kind, card in self._first if kind in kinds)

    def printing_for(self, card: CardId, module: str) -> Printing | None:
        """The one that a class puts into effect: of the set that its package is named after, or else the base game."""
        name = next((SetId(part) for part in module.split(".") if part in self.sets), BASE)
        return Printing(card, name) if card in self._printed_in[name] else None


CATALOGUE = Catalogue()
for _set in (BASE, "pok", "codex"):
    CATALOGUE.add(files("data") / "ti4" / _set)

BASE_BOX = CATALOGUE.box([BASE])
"""For what happens outside any game."""

# A tile or a planet is never reprinted, so its id means the same in every box.
TILES: ById[int, Tile] = CATALOGUE.tiles
PLANETS: ById[PlanetId, Planet] = CATALOGUE.planets
