"""Patterns that recur among the political cards."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from data.ti3 import CardId, Rule
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti3.archetypes.action_cards import rivals
from engine.ti3.rules.action_cards import discard, random_cards
from engine.ti3.rules.activation import Activation, MayActivate
from engine.ti3.rules.council import Agenda
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.geography import unexhausted, value_of
from engine.ti3.rules.limits import RemoveUnits
from engine.ti3.rules.payment import Currency, bill, spend
from engine.ti3.rules.technology import GainTechnology, ResearchTerms, affordable
from engine.ti3.rules.units import ids_of
from engine.ti3.rules.voting import AGAINST, FOR
from engine.ti3.sources import Law
from engine.ti3.state import Game, Unit
from engine.ti3.timing import order_of_play
from engine.ti3.topics import Topic


def at_once(card: CardId, tasks: Iterable[tuple[Seat, Procedure]]) -> list[Procedure]:
    """The players are asked together. Whoever has several tasks gets them one after the other."""
    waves: list[dict[Seat, Procedure]] = []
    given = Counter[Seat]()
    for seat, task in tasks:
        if given[seat] == len(waves):
            waves.append({})
        waves[given[seat]][seat] = task
        given[seat] += 1

    return [Together(branches=wave, occasion=_("Carrying out {card}", card=card)) for wave in waves]


def everyone(game: Game, card: CardId, task: Callable[[Seat], Procedure | None]) -> list[Procedure]:
    return at_once(card, [(seat, each) for seat in order_of_play(game) if (each := task(seat))])


def give_up(player: Seat, units: Sequence[Unit], count: int) -> Procedure | None:
    return RemoveUnits(player=player, among=ids_of(units), count=count) if units and count > 0 else None


def with_most(game: Game, measure: Callable[[Seat], int]) -> list[Seat]:
    """All who are tied for it, in the order of play."""
    values = {seat: measure(seat) for seat in order_of_play(game)}
    return [seat for seat, value in values.items() if value == max(values.values())]


def in_the_lead(game: Game) -> list[Seat]:
    return with_most(game, lambda seat: game.players[seat].points)


def in_last_place(game: Game) -> list[Seat]:
    return with_most(game, lambda seat: -game.players[seat].points)


def ready_influence(game: Game, player: Seat) -> int:
    return sum(value_of(game, planet).influence for planet in unexhausted(game, player))


def discard_one_each(game: Game) -> None:
    """At random."""
    for seat in order_of_play(game):
        discard(game, seat, random_cards(game, seat, 1))


class Honour(Agenda, abstract=True):
    """Elects a player, to their advantage."""

    elects_a_player = True

    @property
    def elected(self) -> Seat:
        return Seat(self.result[0])


class Penalty(Honour, abstract=True):
    """The same, to their harm."""

    @classmethod
    def favourite(cls, game: Game, seat: Seat) -> Sequence[str]:
        return rivals(game, seat)[: cls.picks]


class BindsIfAdopted(Agenda, abstract=True):
    """Its modifiers hold for the rest of the round if the council votes for it."""

    lasts = GameRound
    binds_if = FOR


class BindsIfRejected(Agenda, abstract=True):
    lasts = GameRound
    binds_if = AGAINST


class Unwelcome(Agenda, abstract=True):
    """Players are advised to vote against it."""

    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return False


class LawForAll(Law, abstract=True):
    """It acts for each player in turn."""

    for_each_player = True

    def show(self, game: Game) -> None:
        game.log(_("{card} applies to {player}.", card=self.card, player=self.player), cards=[self.card])


class Toll(LawForAll, abstract=True):
    """A price on activating certain systems. Whoever cannot pay it cannot activate them."""

    window = When(Activation)

    @abstractmethod
    def is_due(self, game: Game, system: Position) -> bool: ...

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and self.is_due(game, activation.system)

    @modifies
    def bar(self, game: Game, activation: MayActivate) -> None:
        if activation.player == self.player and self.is_due(game, activation.system) and not self.is_affordable(game):
            activation.forbid()


class FreeTechnology(Procedure):
    """Several players can be asked `Together`. A race's own technology still has its price."""

    player: Seat
    among: Public[list[CardId] | None] = None
    """If it has to be one of these."""
    needs_prerequisites: bool = True
    chosen: Public[CardId | None] = None

    @step
    def choose(self, game: Game) -> None:
        prices = self._prices(game)
        question = Choose(
            seat=self.player,
            topic=Topic.RESEARCH,
            prompt=_("Choose a technology"),
            rule=Rule.TECHNOLOGY,
            options=[
                Option(card, card, detail=_("Costs {cost}", cost=cost) if cost else None)
                for card, cost in prices.items()
            ],
            decline=_("None") if all(prices.values()) else None,
            suggestion={min(prices, key=prices.__getitem__): 1} if prices else None,
        )
        self.chosen = self.pick_or_decline(question)

    @step
    def gain(self, game: Game) -> Next:
        prices = self._prices(game)
        if self.chosen not in prices:
            return None

        spend(game, self.player, self.ask(bill(game, self.player, prices[self.chosen], Currency.RESOURCES)))
        return GainTechnology(player=self.player, card=self.chosen)

    def _prices(self, game: Game) -> dict[CardId, int]:
        if self.needs_prerequisites:
            prices = affordable(game, self.player, 0)
        else:
            cards = [card for card in game.box.technologies.values() if not card.race]
            lacking = [card for card in cards if card.id not in game.players[self.player].technologies]
            terms = [settle(game, ResearchTerms(self.player, card, is_bought=False, missing=0)) for card in lacking]
            prices = {each.technology.id: 0 for each in terms if not each.forbidden}

        return {card: cost for card, cost in prices.items() if self.among is None or card in self.among}
