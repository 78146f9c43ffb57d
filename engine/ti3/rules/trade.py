"""Trade agreements: making them, their income, and breaking them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from pydantic import Field

from data.ti3 import RACES, Rule
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Allocate, Answer, Choose, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.state import Agreement, Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic

Terms = dict[Seat, int]
"""The value of the contract that each of two players hands over."""


@dataclass
class MayAgree(Permission):
    parties: tuple[Seat, Seat]


@dataclass
class NeedsApproval(Permission):
    parties: tuple[Seat, ...]


@dataclass
class MayBreak(Permission):
    """Whether a player may end an agreement in the status phase."""

    player: Seat
    partner: Seat


@dataclass
class Income(Query):
    player: Seat
    contracts: list[int]
    """The value of each that pays."""
    bonus: int = 0


def agreements_of(game: Game, player: Seat) -> list[Agreement]:
    return [agreement for agreement in game.agreements if player in agreement.contracts]


def partners_of(game: Game, player: Seat) -> list[Seat]:
    return [agreement.partner_of(player) for agreement in agreements_of(game, player)]


def free_contracts(game: Game, player: Seat) -> list[int]:
    free = list(RACES[player].contracts)
    for agreement in agreements_of(game, player):
        free.remove(agreement.contracts[player])

    return free


def income_of(game: Game, player: Seat) -> int:
    paying = [agreement for agreement in agreements_of(game, player) if agreement.turn != game.turns]
    income = settle(game, Income(player, [each.contracts[each.partner_of(player)] for each in paying]))
    return max(0, sum(income.contracts) + income.bonus)


def break_agreement(game: Game, one: Seat, other: Seat | None) -> None:
    """If the two have one."""
    if other in partners_of(game, one):
        game.agreements = [each for each in game.agreements if set(each.contracts) != {one, other}]
        game.log(_("The trade agreement between {one} and {other} is over.", one=one, other=other))


def can_coexist(game: Game, deals: Iterable[Terms]) -> bool:
    """Each contract is handed over once, and two players have one agreement at most."""
    free = {seat: free_contracts(game, seat) for seat in game.players}
    pairs = {frozenset(agreement.contracts) for agreement in game.agreements}
    for deal in deals:
        if frozenset(deal) in pairs or any(value not in free[seat] for seat, value in deal.items()):
            return False

        pairs.add(frozenset(deal))
        for seat, value in deal.items():
            free[seat].remove(value)

    return True


def _offer(deal: Terms) -> tuple[str, Text]:
    (one, given), (other, taken) = deal.items()
    label = _("{one} gets {taken}, {other} gets {given}", one=one, taken=taken, other=other, given=given)
    return f"{one}/{given}/{other}/{taken}", label


class TradeIncome(Event):
    player: Seat

    @step
    def collect(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=income_of(game, self.player))

    def occasion(self, timing: Timing) -> Text:
        return _("{player} collects trade income", player=self.player)


class Negotiations(Procedure):
    """Everyone says at once which agreements they would make. Of those that both want, the player approves any."""

    player: Seat
    wanted: list[Terms] = Field(default_factory=list)
    """Once for each party that wants it."""

    @step
    def consult(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {seat: Consent(player=seat) for seat in game.clockwise_from(self.player)}
        return Together(branches=branches, occasion=_("Trade negotiations"), independent=False)

    @step
    def conclude_unapproved(self, game: Game) -> None:
        for deal in self._agreed(game):
            if not settle(game, NeedsApproval(tuple(deal))) and can_coexist(game, [deal]):
                self._conclude(game, deal)

    @step
    def approve(self, game: Game) -> None:
        deals = self._agreed(game)
        options = [Option(name, index, label) for index, (name, label) in enumerate(map(_offer, deals))]

        def clash(chosen: Mapping[int, int]) -> Refusal | None:
            reason = _("A contract can be handed over only once, and two players have one agreement at most.")
            return None if can_coexist(game, [deals[index] for index in chosen]) else Refusal(reason, Rule.TRADE)

        suggested: list[int] = []
        for index in range(len(deals)):
            suggested += [] if clash(dict.fromkeys([*suggested, index], 1)) else [index]

        question = Allocate(
            seat=self.player,
            topic=Topic.APPROVE,
            prompt=_("Approve trade agreements"),
            rule=Rule.TRADE,
            options=options,
            too_much=clash,
            decline=_("None"),
            suggestion={options[index].id: 1 for index in suggested},
        )
        for index in self.ask(question):
            self._conclude(game, deals[index])

    def _agreed(self, game: Game) -> list[Terms]:
        """The player's own first, then the richest."""
        mutual = [deal for index, deal in enumerate(self.wanted) if deal in self.wanted[index + 1 :]]
        possible = [deal for deal in mutual if can_coexist(game, [deal])]
        return sorted(possible, key=lambda deal: (self.player not in deal, -sum(deal.values())))

    def _conclude(self, game: Game, deal: Terms) -> None:
        game.agreements.append(Agreement(contracts=dict(deal), turn=game.turns))
        game.log(_("A new trade agreement: {terms}.", terms=_offer(deal)[1]))


class Consent(Procedure):
    player: Seat
    deals: list[Terms] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> None:
        player, partners = self.player, partners_of(game, self.player)
        deals = [
            {player: given, other: taken}
            for other in game.others(player)
            if other not in partners and settle(game, MayAgree((player, other)))
            for given, taken in product(*(sorted(set(free_contracts(game, seat))) for seat in (player, other)))
        ]
        options = [Option(name, index, label) for index, (name, label) in enumerate(map(_offer, deals))]
        is_fair = [2 * deal[player] <= sum(deal.values()) + 1 for deal in deals]
        suggestion: Answer = {option.id: 1 for option in options if is_fair[option.value]}

        question = Choose(
            seat=player,
            topic=Topic.NEGOTIATE,
            prompt=_("Choose every trade agreement that you would make"),
            rule=Rule.TRADE,
            options=options,
            most=len(options),
            decline=_("None"),
            suggestion=suggestion,
        )
        self.deals = [deals[index] for index in self.ask(question)]

    @step
    def declare(self, game: Game) -> None:
        game.within(Negotiations).wanted += self.deals
