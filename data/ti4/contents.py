"""What one set brings: a folder with a file for each kind of component that it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Self

from data.cards import CardId
from data.records import Record, RecordT, read_file
from data.sets import SetId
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

CARD_FILES: dict[str, type[Card]] = {
    "units": UnitSheet,
    "technologies": Technology,
    "abilities": Ability,
    "strategy_cards": StrategyCard,
    "action_cards": ActionCard,
    "agendas": Agenda,
    "objectives": Objective,
    "notes": Note,
}


class Retirement(Record):
    """A card of an earlier set that leaves the game."""

    kind: str
    """As its file is named."""
    id: CardId


@dataclass(frozen=True)
class Contents:
    set: SetId
    tiles: Sequence[Tile]
    planets: Sequence[Planet]
    layouts: Sequence[Layout]
    factions: Sequence[Faction]
    cards: Sequence[Card]
    retired: Sequence[tuple[type[Card], CardId]]

    @classmethod
    def of(cls, folder: Traversable) -> Self:
        """The folder is named after the set."""
        unread = {file.name.removesuffix(".json"): file for file in folder.iterdir() if file.name.endswith(".json")}

        def take(model: type[RecordT], name: str) -> list[RecordT]:
            return read_file(model, unread.pop(name)) if name in unread else []

        cards = [card for name, kind in CARD_FILES.items() for card in take(kind, name)]
        contents = cls(
            set=SetId(folder.name),
            tiles=take(Tile, "tiles"),
            planets=take(Planet, "planets"),
            layouts=take(Layout, "layouts"),
            factions=take(Faction, "factions"),
            cards=[card.model_copy(update={"set": folder.name}) for card in cards],
            retired=[(CARD_FILES[card.kind], card.id) for card in take(Retirement, "retired")],
        )
        if unread:
            raise ValueError(f"the set {folder.name} has files of no known kind: {', '.join(sorted(unread))}")

        return contents
