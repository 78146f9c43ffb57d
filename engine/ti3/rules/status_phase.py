"""The status sequence."""

from dataclasses import dataclass

from pydantic import Field

from data.ti3 import CardId, Pool, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat, named, tidy
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti3.rules.action_cards import DrawActionCards
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.command_counters import limit_of, pool_options, spare_counters, standing_of, usual_spread
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.objectives import Claim
from engine.ti3.rules.trade import MayBreak, break_agreement, partners_of
from engine.ti3.rules.units import Groups, ids_of, still_there
from engine.ti3.state import Game, UnitId
from engine.ti3.timing import Event, order_of_play
from engine.ti3.topics import Topic


@dataclass
class Allowance(Query):
    """What a player gets in the status phase."""

    player: Seat
    action_cards: int = 1
    counters: int = 2
    may_redistribute: bool = True
    drafted: bool = False
    """The action cards are not drawn, but handed out in some other way."""


class StatusPhase(Event):
    @step
    def score(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {seat: Claim(player=seat) for seat in order_of_play(game)}
        return Together(branches=branches, occasion=_("Scoring objectives"))

    @step
    def repair(self, game: Game) -> None:
        for unit in game.units.values():
            unit.damaged = False

    @step
    def remove_counters(self, game: Game) -> None:
        for system in game.systems.values():
            system.counters = []

    @step
    def refresh(self, game: Game) -> Next:
        return RefreshPlanets()

    @step
    def draw(self, game: Game) -> Next:
        return StatusDraw()

    @step
    def regroup(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {seat: Regroup(player=seat) for seat in order_of_play(game)}
        return [Together(branches=branches, occasion=_("Distributing command counters")), KeepLimits()]

    @step
    def return_cards(self, game: Game) -> Next:
        return ReturnStrategyCards()

    def occasion(self, timing: Timing) -> Text:
        return _("The status phase begins") if timing is Timing.WHEN else _("The status phase ends")


class RefreshPlanets(Event):
    @step
    def refresh(self, game: Game) -> None:
        for card in game.planets.values():
            card.exhausted = False

    def occasion(self, timing: Timing) -> Text:
        return _("Planets are refreshed")


class StatusDraw(Event):
    @step
    def draw(self, game: Game) -> Next:
        allowances = [settle(game, Allowance(seat)) for seat in order_of_play(game)]
        counts = {each.player: each.action_cards for each in allowances if not each.drafted}
        return [DrawActionCards(player=seat, count=count) for seat, count in counts.items() if count > 0]

    def occasion(self, timing: Timing) -> Text:
        return _("Everyone draws action cards")


class ReturnStrategyCards(Event):
    keeping: Public[list[CardId]] = Field(default_factory=list)

    @step
    def put_back(self, game: Game) -> None:
        game.played_strategy_cards = []
        for player in game.players.values():
            player.former_cards = list(player.strategy_cards)
            player.strategy_cards = [card for card in player.strategy_cards if card in self.keeping]

    def occasion(self, timing: Timing) -> Text:
        return _("The strategy cards go back")


class Regroup(Procedure):
    """A player's new and old command counters. In the same visit they may end agreements and scuttle units."""

    player: Seat
    counters: dict[Pool, int] = Field(default_factory=dict)
    breaking: list[Seat] = Field(default_factory=list)
    scuttling: list[UnitId] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> None:
        chosen = self.ask(self._distribution(game))
        self.counters = {pool: chosen.get(pool, 0) for pool in Pool}
        self.breaking = list(self.ask(self._agreements(game)))

        groups = Groups(game, game.units_of(self.player))
        question = Allocate(
            seat=self.player,
            topic=Topic.SCUTTLE,
            prompt=_("Scuttle units?"),
            rule=Rule.STATUS_PHASE,
            options=groups.options(),
            decline=_("None"),
            incidental=True,
        )
        self.scuttling = ids_of(groups.take(self.ask(question)))

    @step
    def carry_out(self, game: Game) -> Next:
        game.players[self.player].counters = dict(self.counters)
        game.log(standing_of(game, self.player))
        for partner in self.breaking:
            break_agreement(game, self.player, partner)

        return destroy(still_there(game, self.scuttling), Cause.LIMIT)

    def _distribution(self, game: Game) -> Allocate[Pool]:
        held, allowance = game.players[self.player].counters, settle(game, Allowance(self.player))
        new = min(allowance.counters, spare_counters(game, self.player))
        total = sum(held.values()) + new
        added = usual_spread(held, new, pool_options(game, self.player, new))

        def moved(chosen: dict[Pool, int]) -> Refusal | None:
            if allowance.may_redistribute or all(chosen.get(pool, 0) >= held[pool] for pool in Pool):
                return None

            return Refusal(_("You can place only your new counters."), Rule.COMMAND_COUNTERS)

        return Allocate(
            seat=self.player,
            topic=Topic.REDISTRIBUTE,
            prompt=_("Distribute {counters}", counters={"command_counter": total}),
            rule=Rule.COMMAND_COUNTERS,
            options=[Option(pool.value, pool, most=min(total, limit_of(game, self.player, pool))) for pool in Pool],
            least=total,
            most=total,
            too_little=moved,
            suggestion=tidy({pool.value: held[pool] + added.get(pool, 0) for pool in Pool}),
        )

    def _agreements(self, game: Game) -> Choose[Seat]:
        partners = [seat for seat in partners_of(game, self.player) if settle(game, MayBreak(self.player, seat))]
        return Choose(
            seat=self.player,
            topic=Topic.BREAK_AGREEMENT,
            prompt=_("End trade agreements?"),
            rule=Rule.TRADE,
            options=named(partners),
            most=len(partners),
            decline=_("None"),
            incidental=True,
        )
