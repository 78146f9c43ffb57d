"""Orders for the battle at hand: space cannon, space combat and invasion, settled with one answer."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any

from pydantic import Field

from data.ti4 import Rule
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.ordering import is_ambush, windows_of
from engine.core.abilities.reaction_orders import Habit, PlayWhen, StopFor
from engine.core.confirmed import Planned, in_a_row, labels_of
from engine.core.orders import Order
from engine.core.procedure import Procedure
from engine.core.question import Answer, Choose, Option, Question, Seat, named
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.abilities import Ability
from engine.ti4.odds.relevance import is_used
from engine.ti4.orders.afterwards import ask_production, produced_as_said
from engine.ti4.orders.battle import BattleOrders, Resolve, is_under_fire
from engine.ti4.orders.composing import IN_BATTLE, public_abilities, reactions_held
from engine.ti4.rules.action_cards import ActionCardPlayed
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.invasion import Invasion, Landing
from engine.ti4.rules.movement import MoveShips
from engine.ti4.rules.space_cannon import SpaceCannonOffense, Unfired, cannons
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.units import sheet_of
from engine.ti4.state import MECATOL_REX, Game
from engine.ti4.topics import Topic

THIS_BATTLE = "battle/this"
"""The id of this kind of order."""

AROUND_COMBAT = (Invasion, Landing, GainControl, ActionCardPlayed)
"""The further events of a battle on which a card may be played from the hand."""
INVADING = frozenset({Topic.BOMBARD, Topic.LAND, Topic.NEXT_PLANET})


class Conduct(StrEnum):
    FIGHT_IT_OUT = auto()
    FIGHT_THEN_ASK = auto()
    RETREAT_IF_OUTGUNNED = auto()
    ROUND_BY_ROUND = auto()


def battlefield(game: Game) -> Position | None:
    """The active system, from the arrival of the ships until the invasion is over."""
    action = game.find(TacticalAction)
    is_raging = action is not None and action.completed in ("space_cannon_offense", "space_combat", "invasion")
    return action.system if action and is_raging else None


def contested_system(game: Game, player: Seat) -> Position | None:
    """Where the player has a battle to fight. The game may be the view on which a draft has ended."""
    if isinstance(unfired := game.now.supposition, Unfired) and unfired.player == player:
        return unfired.system

    # A draft that ends in mid-move has come to the dice of a gravity rift.
    move = game.find(MoveShips)
    if move and move.player == game.now.rehearsing == player and move.at == "after":
        return move.system if any(unit.owner != player for unit in game.units_in(move.system)) else None

    system = battlefield(game)
    if system is None:
        return None

    present = {unit.owner for unit in game.units_in(system)}
    if game.active_player not in present or player not in present:
        return None

    is_fired_at = game.find(SpaceCannonOffense) and any(cannons(game, other, system) for other in game.others(player))
    return system if len(present) > 1 or is_fired_at else None


class FightItOut(BattleOrders):
    """Beyond the combats, it sees to the space cannons and, for an attacker who says so, to the rest of the turn."""

    system: Position
    presses_on: bool = False
    production: list[Planned] = Field(default_factory=list)
    """What is produced afterwards, and how it is paid for."""

    def describe(self, game: Game) -> Text:
        orders = super().describe(game)
        if not self.presses_on:
            return orders

        if self.production:
            return _(
                "Bombard and land as suggested. {answers}. Then end your turn. {orders}",
                answers=in_a_row(labels_of(self.production)),
                orders=orders,
            )

        return _("Bombard and land as suggested, and end your turn. {orders}", orders=orders)

    def waives(self, game: Game, ability: BaseAbility, event: Procedure) -> bool:
        """A public ability that has nothing to do with the fighting is still the player's to decide. So is a stop."""
        is_stopped_for = any(stop.card == ability.id for stop in StopFor.given_by(game, self.player))
        return not is_stopped_for and self._is_in_charge(game) and _is_for_battle(type(ability), type(event))

    def answer(self, game: Game, question: Question[Any]) -> Answer | None:
        if question.topic == Topic.END_TURN:
            return {} if self.presses_on and question.formality else None

        if (answer := produced_as_said(game, question, self.production)) is not None:
            return answer

        if not self._is_in_charge(game):
            return None

        if question.topic == Topic.SPACE_CANNON:
            has_habit = any(habit.answer(game, question) is not None for habit in Habit.given_by(game, self.player))
            return None if has_habit else question.suggest()

        if question.topic in INVADING:
            return question.suggest() if self.presses_on and not self._is_own_decision(game, question) else None

        is_part_of_it = is_under_fire(game, self.player) or question.topic == Topic.GIVE_UP_UNITS
        return super().answer(game, question) if is_part_of_it else None

    def _is_in_charge(self, game: Game) -> bool:
        return battlefield(game) == self.system

    def _is_own_decision(self, game: Game, question: Question[Any]) -> bool:
        """No suggestion takes the place of what the player had confirmed, or pays the custodians."""
        is_guarded = game.custodians_taken_by is None and MECATOL_REX in game.planets_in(self.system)
        return is_guarded or any(planned.key == question.key for planned in game.plans.get(self.player, ()))


class RoundByRound(Order):
    """It answers nothing, and spares the player being asked for orders again."""

    turn: int

    def describe(self, game: Game) -> Text:
        return _("Fight this battle round by round. Ends with this turn.")

    def has_ended(self, game: Game) -> bool:
        return game.turns != self.turn or game.active_player is None


def wants_battle_orders(game: Game, player: Seat) -> bool:
    """Whether the player is in a battle, and has not said how they fight."""
    system = contested_system(game, player)
    if system is None or RoundByRound.given_by(game, player):
        return False

    given = BattleOrders.given_by(game, player)
    return all(isinstance(orders, FightItOut) and orders.system != system for orders in given)


def ask_battle_orders(asker: Procedure, game: Game, player: Seat, pending: Sequence[Order] = ()) -> Order:
    """`pending` are the orders that will be given along with these."""
    system = contested_system(game, player)
    assert system
    is_attacker = game.active_player == player

    conduct = asker.pick(_which_conduct(player, system, is_attacker=is_attacker))
    if conduct is Conduct.ROUND_BY_ROUND:
        return RoundByRound(player=player, turn=game.turns)

    presses_on = is_attacker and conduct is not Conduct.FIGHT_THEN_ASK
    return FightItOut(
        player=player,
        turn=game.turns,
        system=system,
        presses_on=presses_on,
        resolve=Resolve.RETREAT if conduct is Conduct.RETREAT_IF_OUTGUNNED else Resolve.FIGHT_ON,
        cards=list(asker.ask(_which_cards(game, player, system, pending))),
        production=ask_production(asker, game) if presses_on and battlefield(game) == system else [],
    )


def _which_conduct(player: Seat, system: Position, *, is_attacker: bool) -> Choose[Conduct]:
    to_the_end = (
        _("Lose the cheapest units first, land as suggested, and end your turn")
        if is_attacker
        else _("Fire your cannons, lose the cheapest units first, and never retreat")
    )
    conducts = {
        Conduct.FIGHT_IT_OUT: (_("Fight it out"), to_the_end),
        Conduct.RETREAT_IF_OUTGUNNED: (_("Retreat if outgunned"), _("The same, but retreat from a stronger fleet")),
        Conduct.FIGHT_THEN_ASK: (_("Fight, then ask me"), _("You land your troops and end your turn yourself")),
        Conduct.ROUND_BY_ROUND: (_("Round by round"), _("The game waits for you at each decision")),
    }
    return Choose(
        seat=player,
        topic=Topic.BATTLE,
        about=(system,),
        prompt=_("How do you fight the battle in {system}?", system=system),
        rule=Rule.SPACE_COMBAT,
        options=[
            Option(conduct.value, conduct, label, detail)
            for conduct, (label, detail) in conducts.items()
            if is_attacker or conduct is not Conduct.FIGHT_THEN_ASK
        ],
        suggestion={Conduct.FIGHT_IT_OUT.value: 1},
    )


def _which_cards(game: Game, player: Seat, system: Position, pending: Sequence[Order]) -> Choose[str]:
    """With a card in the hand nothing is suggested, so that no suggestion spends it or passes it over."""
    given = [*game.orders.get(player, ()), *pending]
    settled = {order.card for order in given if isinstance(order, PlayWhen) and not order.conditions}
    settled |= {order.card for order in pending if isinstance(order, StopFor)}
    settled_abilities = {order.ability for order in given if isinstance(order, Habit)}

    present = {sheet_of(game, unit).id for unit in game.units_in(system, player)}
    absent = set(game.box.units) - present

    held = [card for card in reactions_held(game, player) if card not in settled and not is_ambush(game, card)]
    public = [each for each in public_abilities(game, player) if each not in settled_abilities | absent]
    cards = [card for card in (*held, *public) if _battle_abilities(game, card)]
    free = [card for card in cards if all(is_used(kind) or kind.yields for kind in _battle_abilities(game, card))]

    return Choose(
        seat=player,
        topic=Topic.BATTLE_CARDS,
        prompt=_("What do you use in this battle, at the first chance? Nobody learns of it before"),
        rule=Rule.ABILITIES,
        options=named(cards),
        most=len(cards),
        decline=_("None of these"),
        suggestion=None if set(held) & set(cards) else dict.fromkeys(free, 1),
    )


def _battle_abilities(game: Game, card: str) -> list[type[Ability]]:
    windows = windows_of(game, card)
    return [kind for kind, trigger in windows if issubclass(kind, Ability) and _is_for_battle(kind, trigger.event)]


def _is_for_battle(kind: type[BaseAbility], event: type[Procedure]) -> bool:
    return issubclass(event, IN_BATTLE) or (kind.hidden and issubclass(event, AROUND_COMBAT))
