"""The orders and plans that a computer player leaves behind, once it has answered what it was asked."""

from collections.abc import Iterator, Sequence

from data.ti4 import CardId, Phase
from engine.core.abilities.ordering import is_ambush
from engine.core.abilities.reaction_orders import Habit, PlayWhen
from engine.core.command import ORDERS, Command
from engine.core.draft import Draft
from engine.core.question import Answer, Seat
from engine.ti4.computer.cards import TRIFLES, WISE, in_a_close_fight, when_winning
from engine.ti4.computer.drafting import drafted
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.strategy import appeal_of_card
from engine.ti4.orders.battle import BattleOrders, Resolve
from engine.ti4.orders.composing import battle_cards, has_chosen, public_abilities, reactions_held
from engine.ti4.orders.plans import has_turn_ahead, has_vote_ahead, secondaries_ahead
from engine.ti4.orders.turns import NEXT_TURN
from engine.ti4.state import Game

SABOTAGE = "sabotage"


def parting_orders(view: Game, seat: Seat, *, after_turn: bool) -> Iterator[Command]:
    """Each is composed in the dialogue that people use, from the seat's view of this moment."""
    keys = {order.key for order in view.orders.get(seat, ())}
    for choices in _standing_orders(view, seat, keys):
        yield _composed(view, seat, choices).command()

    for start in _plans(view, seat, keys, after_turn=after_turn):
        draft = drafted(view, seat, ORDERS, [{choice: 1} for choice in start], with_orders=True)
        if draft.steps:
            yield draft.command()

    if view.phase is not Phase.ACTION and not has_chosen(view, seat):
        yield ranking(view, seat)


def ranking(view: Game, seat: Seat, most: int | None = None) -> Command:
    outlook = Outlook(view, seat)
    cards = view.strategy_cards if view.phase is Phase.STRATEGY else view.box.strategy_cards
    ranked = sorted(cards, key=lambda card: -appeal_of_card(outlook, card))
    return _composed(view, seat, ["ranking", *ranked[:most], []]).command()


def _standing_orders(view: Game, seat: Seat, keys: set[str]) -> Iterator[Sequence[str | list[str]]]:
    held, for_battle = reactions_held(view, seat), battle_cards(view, seat)

    if "CallMeEarly" not in keys:
        yield ["call_early"]

    if view.phase in (Phase.STRATEGY, Phase.ACTION) and "PassReactions" not in keys:
        yield ["react/next_turn"]

    for card in held:
        if card == SABOTAGE and card not in [order.card for order in PlayWhen.given_by(view, seat)]:
            yield ["play", card, [], [target for target in view.box.action_cards if target not in TRIFLES]]

    for ability in public_abilities(view, seat):
        if ability not in WISE and ability not in [habit.ability for habit in Habit.given_by(view, seat)]:
            yield ["habit", ability, "always", []]

    cards = [card for card in for_battle if not is_ambush(view, card) and _is_used_in_any_battle(card)]
    if [orders.cards for orders in BattleOrders.given_by(view, seat)] != [cards]:
        yield ["battle", [], [], *([cards] if for_battle else []), Resolve.RETREAT, "outgunned"]


def _plans(view: Game, seat: Seat, keys: set[str], *, after_turn: bool) -> Iterator[list[str]]:
    """A turn changes what a player can pay for, so their secondaries are planned afresh after each."""
    if has_vote_ahead(view, seat):
        yield ["plan/vote"]

    for card in secondaries_ahead(view, seat):
        if after_turn or f"follow/{card}" not in keys:
            yield ["plan/follow", card]

    if has_turn_ahead(view, seat) and NEXT_TURN not in keys:
        yield ["plan/turn"]


def _is_used_in_any_battle(card: str) -> bool:
    return WISE.get(CardId(card.partition("/")[0]), in_a_close_fight) in (in_a_close_fight, when_winning)


def _composed(view: Game, seat: Seat, choices: Sequence[str | list[str]]) -> Draft[Game]:
    answers: list[Answer] = [dict.fromkeys([choice] if isinstance(choice, str) else choice, 1) for choice in choices]
    return Draft.of(view, seat, ORDERS, answers)
