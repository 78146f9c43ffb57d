"""Reads the two sides of a battle from typed words."""

from collections import Counter
from collections.abc import Iterable

from bot.games.ti4.typing.fleets import Squadron
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.typing.errors import Unreadable
from bot.typing.names import read_name
from bot.typing.words import clauses_of
from data.ti4 import Box, CardId, Rank, UnitKind
from engine.core.odds import Place
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.odds.staging import Side

COPIES_TECHNOLOGIES = "nekro"


def read_side(box: Box, fleet: Iterable[Squadron], faction: str = "", holdings: Iterable[str] = ()) -> Side:
    """A unit such as `dn2` brings its technology along, and what only one faction has brings the faction.

    The `holdings` are technologies, leaders and relics. A commander may be an ally's.
    """
    units: Counter[UnitKind] = Counter()
    damaged: Counter[UnitKind] = Counter()
    named = [
        read_name(vocabulary(box), " ".join(words), [*box.technologies, *box.leaders, *box.relics])
        for text in holdings
        for words in clauses_of(text)
        if words
    ]
    cards = [card for card in named if card in box.technologies]
    leaders = {card: box.leaders[card] for card in named if card in box.leaders}
    owners: dict[CardId, str | None] = {}

    for squadron in fleet:
        units[squadron.kind] += squadron.count
        damaged[squadron.kind] += squadron.count * squadron.damaged
        if squadron.sheet:
            sheet = box.units[squadron.sheet]
            owners[sheet.id] = sheet.faction
            cards += filter(None, [sheet.technology])

    owners |= {card: box.technologies[card].faction for card in cards}
    owners |= {card: leader.faction for card, leader in leaders.items() if leader.rank is not Rank.COMMANDER}
    seat = (
        read_name(vocabulary(box), faction, box.factions)
        if faction.strip()
        else next(filter(None, [*owners.values(), *(leader.faction for leader in leaders.values())]), None)
    )
    for card, owner in owners.items():
        if seat and owner not in (None, seat) and not (seat == COPIES_TECHNOLOGIES and card in cards):
            raise Unreadable(_("{card} does not belong to {faction}.", card=card, faction=seat))

    upgrades = {_own_version(box, card, seat): None for card in cards}
    relics = {card: None for card in named if card in box.relics}
    return Side(
        dict(units), dict(damaged), Seat(seat) if seat else None, tuple(upgrades), tuple(leaders), tuple(relics)
    )


def _own_version(box: Box, card: CardId, faction: str | None) -> CardId:
    """A faction with a unit of its own upgrades that one: Sol's `cv2` is Advanced Carrier II."""
    kind = box.technologies[card].upgrades
    if not kind or not faction or box.technologies[card].faction:
        return card

    return next((own.id for own in box.technologies.values() if (own.upgrades, own.faction) == (kind, faction)), card)


def likely_place(defender: Side) -> Place:
    return Place.GROUND if defender.has_troops and not defender.has_ships else Place.SPACE
