"""What a player can research, and what they lack for the rest."""

from collections import Counter
from collections.abc import Iterator

from data.ti4 import Box, CardId, TechColour
from engine.core.question import Seat
from engine.core.text import Text, Verbatim, _
from engine.ti4.rules.technology import Laboratory, technology_deck
from engine.ti4.state import Game

PROPAGATION = CardId("propagation")
MARKS = {TechColour.BLUE: "🔵", TechColour.GREEN: "🟢", TechColour.RED: "🔴", TechColour.YELLOW: "🟡", None: "⚪"}


def prospects(game: Game, player: Seat) -> Iterator[Text]:
    """One line at a time. It judges prerequisites only: what research costs depends on the card that allows it."""
    box, owned = game.box, game.players[player].technologies
    yield _("**You own** {cards}.", cards=owned) if owned else _("**You own** no technology.")

    if PROPAGATION in box.factions[player].abilities:
        yield _("You cannot research. {card}: {text}", card=PROPAGATION, text=Text(box.cards[PROPAGATION].text))
        return

    for heading, cards in within_reach(game, player):
        yield heading
        for card, need in cards.items():
            yield _("{card}: {colours}", card=_marked(box, card), colours=need) if need else _marked(box, card)


def within_reach(game: Game, player: Seat) -> list[tuple[Text, dict[CardId, Text | None]]]:
    """A player's deck under headings, from the nearest to the farthest, each card with what it still takes."""
    if PROPAGATION in game.box.factions[player].abilities:
        return []

    laboratory = Laboratory(game, player)
    ready: dict[CardId, Text | None] = {}
    helped, lacking = dict(ready), dict(ready)
    for card in _by_colour(game.box, technology_deck(game, player)):
        way = next(laboratory.ways(card), None)
        if way is None:
            lacking[card] = _lack(laboratory, card)
        elif way:
            helped[card] = _("exhaust {sources}", sources=way)
        else:
            ready[card] = None

    groups = (
        (_("**You can research**"), ready),
        (_("**With a specialty**"), helped),
        (_("**You still lack**"), lacking),
    )
    return [(heading, cards) for heading, cards in groups if cards]


def overview(box: Box) -> Iterator[Text]:
    """The common technologies with their prerequisites, for someone who has no seat."""
    yield _("**Technologies and their prerequisites**")
    for card in _by_colour(box, [card.id for card in box.technologies.values() if card.faction is None]):
        needed = _counted(Counter(box.technologies[card].prerequisites))
        yield _("{card}: {colours}", card=_marked(box, card), colours=needed) if needed else _marked(box, card)


def _lack(laboratory: Laboratory, card: CardId) -> Text:
    """What is missing even with every specialty that is ready."""
    terms = laboratory.terms(card)
    missing = _counted(laboratory.missing(card, tuple(terms.specialties.values())))
    helping = [source for source, colour in terms.specialties.items() if laboratory.missing(card)[colour]]

    lack = _("{colours}", colours=missing)
    if helping:
        lack = _("{lack}, even with {sources}", lack=lack, sources=helping)
    if terms.waived:
        lack = _("{lack}, of which you may ignore {count}", lack=lack, count=terms.waived)
    return lack


def _counted(colours: Counter[TechColour]) -> dict[str, int]:
    return {colour.value: count for colour, count in colours.items()}


def _by_colour(box: Box, cards: list[CardId]) -> list[CardId]:
    return sorted(cards, key=lambda card: list(MARKS).index(box.technologies[card].colour))


def _marked(box: Box, card: CardId) -> Text:
    return _("{mark} {card}", mark=Verbatim(MARKS[box.technologies[card].colour]), card=card)
