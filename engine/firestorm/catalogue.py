"""The cards that one game knows. It is saved with the game, which so keeps the cards that it began with."""

from collections.abc import Iterable
from functools import cache, lru_cache

from pydantic import TypeAdapter

from data.cards import CardId
from data.firestorm.designs import Ability, Design
from data.firestorm.reading import starter_set
from data.firestorm.words import EFFECT_CARDS, CardType, CostVerb, Kind, Zone
from engine.core.visibility import FACE_DOWN

DESIGNS = TypeAdapter(list[Design])
BLANK = Design(name=FACE_DOWN, type=CardType.INSTANT)
"""What the rules make of a card that is not known: it has no values and no text."""


class Catalogue(dict[CardId, Design]):
    def __init__(self, designs: Iterable[Design]) -> None:
        super().__init__((design.id, design) for design in designs)
        abilities = [(design, ability) for design in self.values() for ability in design.abilities]
        activated = [(design, ability) for design, ability in abilities if ability.is_activated]

        self.scrap_workers = frozenset(design.id for design, ability in abilities if ability.zone is Zone.SCRAP)
        self.response_points = frozenset(ability.point for _design, ability in activated)
        self.trigger_points = frozenset(each.point for _design, each in abilities if each.kind is Kind.TRIGGERED)
        self.has_free_cards = any(
            design.type in EFFECT_CARDS and not design.cost.total and _is_free(ability) and not design.cost.x
            for design, ability in activated
        )

    def __missing__(self, card: CardId) -> Design:
        if card != FACE_DOWN:
            raise KeyError(card)

        return BLANK


def _is_free(ability: Ability) -> bool:
    return not any(cost.price.total for cost in ability.costs if cost.verb is CostVerb.PAY)


def written(designs: Iterable[Design]) -> str:
    return DESIGNS.dump_json(list(designs), exclude_defaults=True).decode()


@lru_cache(maxsize=32)
def catalogue_of(saved: str) -> Catalogue:
    return Catalogue(DESIGNS.validate_json(saved))


@cache
def starter_cards() -> str:
    return written(starter_set())


def with_added(added: Iterable[Design]) -> str:
    return written([*starter_set(), *added])
