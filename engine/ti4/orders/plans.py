"""Plans: a turn, a secondary or a vote that a player composes before it is due."""

from typing import Any, ClassVar, Self

from data.ti4 import CardId, Phase
from engine.core.abilities.alternation import Window
from engine.core.abilities.queries import settle
from engine.core.abilities.stances import Opportunity
from engine.core.abilities.supposing import skip_to
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import usable
from engine.core.draft import Draft, Plan
from engine.core.orders import Order
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.hexes import Position
from engine.ti4.orders.afterwards import EndTurn
from engine.ti4.orders.battle import BattleOrders
from engine.ti4.orders.this_battle import RoundByRound
from engine.ti4.orders.turns import NEXT_TURN, has_no_more_turns, next_turn_of
from engine.ti4.rules.action_phase import PASS, ActionPhase, Turn, unused_strategy_cards
from engine.ti4.rules.agenda_phase import Debate, Vote, Voting, votes_available
from engine.ti4.rules.command_tokens import activated_systems
from engine.ti4.rules.payment import Currency, available
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.strategic_action import FOLLOW, SECONDARIES, FollowTerms, StrategicAction
from engine.ti4.rules.strategy_tokens import (
    spendable_strategy_tokens,
)
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

LAWS = "laws"
OWN_PLANETS = "own_planets"
PREDICTIONS = "predictions"
START_OF_TURN = f"{CoreTopic.REACT}:{Turn.__name__}:{Timing.WHEN}"


def has_turn_ahead(game: Game, player: Seat) -> bool:
    """Whether the player will have another turn in this round, and is not about to act in this one."""
    turn = game.find(Turn)
    is_acting = turn is not None and turn.player == player and not turn.actions_taken
    return game.phase is Phase.ACTION and not game.players[player].passed and not is_acting


def secondaries_ahead(game: Game, player: Seat) -> list[CardId]:
    playing = game.find(StrategicAction)
    unused = [card for other in game.others(player) for card in unused_strategy_cards(game, other)]
    return [card for card in unused if not playing or card != playing.card] if game.phase is Phase.ACTION else []


def has_vote_ahead(game: Game, player: Seat) -> bool:
    debate, voting = game.find(Debate), game.find(Voting)
    if debate is None or player in debate.polled or not votes_available(game, player):
        return False

    if voting is None:
        return debate.at == "vote"

    return voting.at == "vote" or any(isinstance(vote, Vote) and vote.player == player for vote in voting.queue)


def _is_for_one_turn(order: Order) -> bool:
    return isinstance(order, EndTurn | RoundByRound | BattleOrders) and order.turn is not None


class GroundedPlan(Plan):
    round: int = 0
    """The round in which it was made."""
    units_made: int | None = None
    """The player's own units that are newer than the plan are no reason to think again."""

    def written(self, present: Game, draft: Draft[Any]) -> Self:
        return (
            super()
            .written(present, draft)
            .model_copy(update={"round": present.round, "units_made": present.units_made})
        )

    def is_premature(self, game: Game) -> bool:
        return game.round < self.round

    def state_of(self, game: Game, thing: str) -> str:
        facts: list[object]
        if thing == LAWS:
            facts = [(law.card, law.owner, law.planet) for law in game.laws]
        elif thing == OWN_PLANETS:
            facts = [*game.planets_of(self.player)]
        elif thing == PREDICTIONS:
            facts = [effect.ability.procedure for effect in game.effects]
        else:
            system = Position(thing)
            guns = [unit for other in game.others(self.player) for unit in cannons(game, other, system)]
            units = [unit for unit in game.units_in(system) if not self._is_own_and_newer(unit)]
            facts = [(unit.id, unit.planet, unit.damaged) for unit in (*units, *guns)]
            facts += [game.planets[planet].owner for planet in game.planets_in(system)]

        return " ".join(map(str, facts))

    def has_changed(self, game: Game, thing: str, state: str) -> bool:
        if thing == OWN_PLANETS:
            return not set(state.split()) <= set(game.planets_of(self.player))

        return super().has_changed(game, thing, state)

    def _is_own_and_newer(self, unit: Unit) -> bool:
        return unit.owner == self.player and self.units_made is not None and unit.id > self.units_made


class TurnPlan(GroundedPlan):
    is_briefed: ClassVar[bool] = True

    turn: int
    """The turn in which it was made."""

    @property
    def key(self) -> str:
        return NEXT_TURN

    @property
    def passes(self) -> bool:
        return any(chosen.key == Topic.ACTION and PASS in chosen.answer for chosen in self.chosen)

    def describe(self, game: Game) -> Text:
        return _("Play your planned turn. Ends when your turn comes.")

    def suppose(self, view: Game) -> None:
        if playing := view.find(StrategicAction):
            view.players[playing.player].exhausted.append(playing.card)

        view.orders[self.player] = [order for order in view.orders.get(self.player, ()) if not _is_for_one_turn(order)]
        view.active_player, view.active_system, view.last_move = self.player, None, None
        turn = Turn(player=self.player, at="act")
        skip_to(view, view.within(ActionPhase), turn)
        view.now.standstill = None
        if self._would_be_called(view, turn):
            view.stack.append(Window(timing=Timing.WHEN, at="offer", standing_aside=view.others(self.player)))

    def _would_be_called(self, view: Game, turn: Turn) -> bool:
        """Whether the start of the turn would bring a choice that the player's orders do not pass up."""
        own = [ability for ability in usable(view, turn, Timing.WHEN) if ability.player == self.player]
        held = [ability for ability in own if ability.optional and ability.is_held(view)]
        return Opportunity(view, self.player, turn, held, [ability.id for ability in held]).settled_answer != {}

    def depends_on(self, present: Game, rehearsed: Game) -> list[str]:
        """The systems it moves between or puts a token in, the laws, and that no planet is lost meanwhile."""
        locked = [s for s in activated_systems(rehearsed, self.player) if self.player not in present.systems[s].tokens]
        origins = rehearsed.last_move.origins if rehearsed.last_move else []
        return [*locked, *origins, OWN_PLANETS, LAWS]

    def give_along(self, game: Game) -> None:
        """The orders for its battle end with the turn in which it is played."""
        for order in self.along:
            order.model_copy(update={"turn": game.turns}).file(game)

    def has_ended(self, game: Game) -> bool:
        return has_no_more_turns(game, self.player)

    def why_unused(self, game: Game) -> Text | None:
        return _("You have no further turn in this round.")

    def is_premature(self, game: Game) -> bool:
        return super().is_premature(game) or next_turn_of(game, self.player) <= self.turn

    def decides(self, game: Game, key: str) -> bool:
        if key == START_OF_TURN and any(chosen.key == key for chosen in self.chosen):
            turn = game.find(Turn)
            return turn is not None and turn.player == self.player and game.turns > self.turn

        return key == Topic.ACTION and game.turns > self.turn


class FollowPlan(GroundedPlan):
    card: CardId

    @property
    def key(self) -> str:
        return f"follow/{self.card}"

    def describe(self, game: Game) -> Text:
        return _("Follow {card} as planned. Ends when it is played, or with this round.", card=self.card)

    def suppose(self, view: Game) -> None:
        holder = next(seat for seat, player in view.players.items() if self.card in player.strategy_cards)
        view.active_player, view.active_system = holder, None
        skip_to(view, view.within(ActionPhase), StrategicAction(player=holder, card=self.card, at="secondaries"))

    def depends_on(self, present: Game, rehearsed: Game) -> list[str]:
        """The systems in which it puts something."""
        new_units = [unit for unit in rehearsed.units_of(self.player) if unit.id not in present.units]
        return list(dict.fromkeys(unit.system for unit in new_units))

    def has_ended(self, game: Game) -> bool:
        is_unused = any(self.card in unused_strategy_cards(game, other) for other in game.others(self.player))
        return not is_unused or self.player not in game.seats or game.find(ActionPhase) is None

    def why_unused(self, game: Game) -> Text | None:
        return _("The chance to follow {card} has gone by, and you were not asked.", card=self.card)

    def obstacle(self, game: Game) -> Text | None:
        """Whoever cannot follow is not asked at all, so they are told while they can still do something about it."""
        terms = settle(game, FollowTerms(self.player, self.card, SECONDARIES[game.box.printing(self.card)].tokens))
        follows = any(chosen.answer for chosen in self.chosen)
        is_paid_for = any(payer.id in chosen.answer for payer in terms.payers for chosen in self.chosen[:1])
        if follows and not is_paid_for and spendable_strategy_tokens(game, self.player) < terms.tokens:
            return _("You have no token left in your strategy pool.")

        if changed := super().obstacle(game):
            return changed

        uses_secondary = any(FOLLOW in chosen.answer for chosen in self.chosen[:1])
        if uses_secondary and not SECONDARIES[game.box.printing(self.card)](player=self.player).is_possible(game):
            left = [_("{goods}", goods={money.value: available(game, self.player, money)}) for money in Currency]
            return _("Following {card} would get you nothing now, with {means} to spend.", card=self.card, means=left)

        return None

    def decides(self, game: Game, key: str) -> bool:
        return key == f"{CoreTopic.FOLLOW}:{self.card}"


class VotePlan(GroundedPlan):
    agenda: CardId

    def describe(self, game: Game) -> Text:
        return _("Vote on {card} as planned. Ends with that agenda.", card=self.agenda)

    def suppose(self, view: Game) -> None:
        skip_to(view, view.within(Debate), Vote(player=self.player))

    def depends_on(self, present: Game, rehearsed: Game) -> list[str]:
        return [PREDICTIONS]

    def has_ended(self, game: Game) -> bool:
        debate = game.find(Debate)
        return (
            debate is None or debate.card != self.agenda or debate.outcome is not None or self.player in debate.polled
        )

    def why_unused(self, game: Game) -> Text | None:
        debate = game.find(Debate)
        if debate and debate.card == self.agenda and self.player in debate.polled:
            return _("You had no votes to cast on {card}.", card=self.agenda)

        return _("{card} has been settled or discarded before you could vote.", card=self.agenda)

    def decides(self, game: Game, key: str) -> bool:
        return key == f"{Topic.VOTE}:{self.agenda}"
