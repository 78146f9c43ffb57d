"""What a player's active cards and technologies add up to."""

from dataclasses import dataclass
from functools import lru_cache

from data.cards import CardId
from data.okima.catalogue import BLUEPRINTS, CARDS, HULL_OF, TROOPERS
from data.okima.vocabulary import Keyword, Perk, Resource
from engine.core.question import Seat
from engine.okima.sheets import Build, Sheet, sheet_from
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Unit


@dataclass(frozen=True, slots=True)
class Standing:
    perks: dict[Perk, tuple[int, tuple[CardId, ...]]]
    """Each with the cards that give it."""
    boosts: tuple[CardId, ...]
    earning: tuple[CardId, ...]


def standing(game: Okima, seat: Seat) -> Standing:
    if seat == NEUTRAL:
        return _standing(())

    empire = game.empires[seat]
    abilities = empire.adviser
    if game.bribes:
        lost = [bribe.ability for bribe in game.bribes if bribe.victim == seat]
        borrowed = [bribe.ability for bribe in game.bribes if bribe.briber == seat]
        abilities = [*(ability for ability in abilities if ability not in lost), *borrowed]

    return _standing(
        (
            *empire.technologies,
            empire.government,
            *empire.policies,
            *abilities,
            *game.laws,
            *empire.passing,
            empire.crisis,
        )
    )


@lru_cache(maxsize=2048)
def _standing(active: tuple[CardId | None, ...]) -> Standing:
    cards = [CARDS[card] for card in active if card]
    perks: dict[Perk, tuple[int, tuple[CardId, ...]]] = {}
    for card in cards:
        for kind, amount in card.perks.items():
            total, sources = perks.get(kind, (0, ()))
            perks[kind] = total + amount, (*sources, card.id)

    boosts = tuple(card.id for card in cards if card.boost)
    return Standing(perks, boosts, tuple(card.id for card in cards if card.income))


def perk(game: Okima, seat: Seat, kind: Perk) -> int:
    total, sources = standing(game, seat).perks.get(kind, (0, ()))
    if sources:
        game.note(*sources)

    return total


def design_sheet(game: Okima, seat: Seat, design: CardId) -> Sheet:
    items = game.empires[seat].blueprints.get(design, ()) if design in BLUEPRINTS and seat != NEUTRAL else ()
    return sheet_from(Build(design, items, standing(game, seat).boosts))


def sheet_of(game: Okima, ship: Unit) -> Sheet:
    return design_sheet(game, ship.owner, ship.design)


def is_ship(unit: Unit) -> bool:
    return unit.design in HULL_OF


def is_built_as(unit: Unit, keyword: Keyword) -> bool:
    """By its hull, which everyone can see of a civil ship."""
    return is_ship(unit) and keyword in HULL_OF[unit.design].keywords


def value_of(game: Okima, unit: Unit, keyword: Keyword) -> int:
    """0 for a keyword that a ship lacks, and for a ground unit."""
    if not is_ship(unit):
        return 0

    return sheet_of(game, unit).keywords.get(keyword, 0) or int(keyword in unit.knacks)


def use(game: Okima, ship: Unit, keyword: Keyword) -> int:
    """The same, where the keyword makes a difference."""
    value = value_of(game, ship, keyword)
    if value and (source := sheet_of(game, ship).sources.get(keyword)):
        game.note(source)

    return value


def hull_points(unit: Unit) -> int:
    return unit.condition.hull if unit.condition else design_hull(unit.design)


def design_hull(design: CardId) -> int:
    return (HULL_OF.get(design) or TROOPERS[design]).hull


def base_price(design: CardId) -> tuple[Resource, int]:
    """Of its hull alone."""
    hull = HULL_OF.get(design)
    return (hull.currency, hull.price) if hull else (Resource.FOOD, TROOPERS[design].price)
