"""What one set brings: a folder with a file for each kind of component. Its subfolders may have more of each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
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
    Exploration,
    Faction,
    GalacticEvent,
    Layout,
    Leader,
    Legend,
    Note,
    Objective,
    Planet,
    Relic,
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
    "leaders": Leader,
    "explorations": Exploration,
    "relics": Relic,
    "legends": Legend,
    "events": GalacticEvent,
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
        unread: dict[str, list[Traversable]] = defaultdict(list)
        for file in _files_in(folder):
            unread[file.name.removesuffix(".json")].append(file)

        def take(model: type[RecordT], name: str) -> list[RecordT]:
            return [record for file in unread.pop(name, ()) for record in read_file(model, file)]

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


def _files_in(folder: Traversable) -> Iterator[Traversable]:
    """In the same order on every machine, since decks are shuffled from it."""
    for entry in sorted(folder.iterdir(), key=lambda entry: (entry.is_dir(), entry.name)):
        if entry.is_dir():
            yield from _files_in(entry)
        elif entry.name.endswith(".json"):
            yield entry
