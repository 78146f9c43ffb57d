"""The rules and cards that can be looked up."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from bot.games.ti4.lookup.components import components
from bot.games.ti4.typing.vocabulary import Sort, vocabulary
from bot.lookup.entry import CARD, RULE, Entry
from bot.lookup.library import Library
from data.rulebook import Rulebook
from data.sets import SetId
from data.ti4 import Box, Rule, UnitKind
from engine.core.edition import Edition
from engine.ti4.editions import box_of


def library_of(edition: Edition) -> Library:
    return _library(box_of(edition), edition.sets, edition.rules)


def is_technology(entry: Entry) -> bool:
    return entry.category == CARD and entry.thing in Sort.TECHNOLOGY.value


@cache
def _library(box: Box, sets: tuple[SetId, ...], rules: str) -> Library:
    printings = {card.id: card.set for card in (*box.spare_printings.values(), *box.cards.values())}
    rulebook = Rulebook.read(files("data") / "ti4" / "rules", sets, rules, printings)
    return Library(rulebook, vocabulary(box), list(components(box)), list(_sorts(box)))


def _sorts(box: Box) -> Iterator[tuple[str, str]]:
    for unit in box.units.values():
        if unit.faction is None or unit.kind is UnitKind.FLAGSHIP:
            yield unit.kind, CARD.id_of(unit.id)

    for sort in ("public_objective", "secret_objective"):
        yield sort, RULE.id_of(Rule.OBJECTIVE_CARDS)
