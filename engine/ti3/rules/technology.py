"""Gaining and buying technologies."""

from dataclasses import dataclass

from data.ti3 import CardId, Colour, PlanetId, Rule
from data.ti3.components import Technology
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Refusal, Seat
from engine.core.standstill import surveying
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti3.rules.geography import unexhausted, value_of
from engine.ti3.rules.payment import Currency, available, bill, spend
from engine.ti3.state import Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


@dataclass
class Credit(Query):
    """What one unexhausted planet with a specialty takes off the price of a technology of some colour."""

    player: Seat
    planet: PlanetId
    colour: Colour
    amount: int


@dataclass
class ResearchTerms(Query):
    """A discount or a surcharge holds only for what is bought, and no discount for a race's own technology."""

    player: Seat
    technology: Technology
    is_bought: bool
    missing: int
    """How many prerequisites the player lacks."""
    discount: int = 0
    surcharge: int = 0
    forbidden: bool = False


def missing_prerequisites(game: Game, player: Seat, technology: Technology) -> int:
    missing = [card for card in technology.needs if card not in game.players[player].technologies]
    return int(len(missing) == len(technology.needs)) if technology.either else len(missing)


def credit_for(game: Game, player: Seat, colour: Colour) -> int:
    specialties = {planet: value_of(game, planet).specialty for planet in unexhausted(game, player)}
    credits = [Credit(player, planet, colour, int(own is colour)) for planet, own in specialties.items() if own]
    return sum(settle(game, credit).amount for credit in credits)


@surveying
def prices_for(game: Game, player: Seat, price: int, *, fixed: bool = False) -> dict[CardId, int]:
    """The technologies that a player can take, whether or not they can pay."""
    credits = {colour: credit_for(game, player, colour) for colour in Colour}
    prices = {}
    for card in game.box.technologies.values():
        if card.id in game.players[player].technologies or card.race not in (None, player):
            continue

        terms = settle(game, ResearchTerms(player, card, price > 0, missing_prerequisites(game, player, card)))
        if terms.missing > 0 or terms.forbidden:
            continue

        discount = credits[card.colour] + terms.discount if card.colour and not fixed else 0
        prices[card.id] = (max(0, price + terms.surcharge - discount) if price else 0) + card.cost

    return prices


def affordable(game: Game, player: Seat, price: int, *, fixed: bool = False) -> dict[CardId, int]:
    funds = available(game, player, Currency.RESOURCES)
    return {card: cost for card, cost in prices_for(game, player, price, fixed=fixed).items() if cost <= funds}


class Research(Event):
    """A player takes one technology. One that has a price they may decline."""

    player: Seat
    price: int = 0
    fixed: bool = False
    """Nothing lowers the price."""

    @step
    def research(self, game: Game) -> Next:
        prices = affordable(game, self.player, self.price, fixed=self.fixed)
        technology = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.RESEARCH,
                prompt=_("Choose a technology"),
                rule=Rule.TECHNOLOGY,
                options=[
                    Option(card, card, detail=_("Costs {cost}", cost=cost) if cost else None)
                    for card, cost in prices.items()
                ],
                decline=_("None") if all(prices.values()) or self.price else None,
                suggestion={min(prices, key=prices.__getitem__): 1} if prices else None,
                explain=lambda chosen: self._obstacle(game, CardId(chosen)),
            )
        )
        if technology is None:
            return None

        spend(game, self.player, self.ask(bill(game, self.player, prices[technology], Currency.RESOURCES)))
        return GainTechnology(player=self.player, card=technology)

    def _obstacle(self, game: Game, chosen: CardId) -> Refusal | None:
        card = game.box.technologies.get(chosen)
        if card is None or not missing_prerequisites(game, self.player, card):
            return None

        if card.either:
            return Refusal(_("{card} needs one of {cards}.", card=chosen, cards=card.needs), Rule.TECHNOLOGY)

        return Refusal(_("{card} needs {cards}.", card=chosen, cards=card.needs), Rule.TECHNOLOGY)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} may take a technology", player=self.player)


class GainTechnology(Event):
    player: Seat
    card: Public[CardId]

    @step
    def gain(self, game: Game) -> None:
        game.players[self.player].technologies.append(self.card)
        game.log(_("{player} gains {card}.", player=self.player, card=self.card), cards=[self.card])
