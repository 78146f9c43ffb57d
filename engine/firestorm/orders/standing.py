"""The answers that a player's standing choices give."""

from typing import Any

from engine.core.question import Answer, Question
from engine.firestorm.computer.advice import advice
from engine.firestorm.computer.judging import Judge
from engine.firestorm.orders import stops
from engine.firestorm.orders.habits import Matter, Routine, Way, habit
from engine.firestorm.orders.plans import Spring
from engine.firestorm.rules import damage
from engine.firestorm.rules.game_effects import GameEffect
from engine.firestorm.rules.paying import TRANSFER_RATE, Transfer
from engine.firestorm.rules.playing import considers_a_veto
from engine.firestorm.rules.priority import Priority
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Topic

MATTER_OF: dict[str, Matter] = {
    Topic.SCAN: Matter.SCANS,
    Topic.SPECIALS: Matter.SPECIALS,
    Topic.SABOTAGE: Matter.DEALING,
    Topic.TRACTOR: Matter.TRACTOR,
    Topic.DEAL: Matter.DEALING,
    Topic.NEXT_GROUP: Matter.DEALING,
    Topic.RETRIEVE: Matter.OPENING,
    Topic.DRAW_PLANET: Matter.DRAWING,
    Topic.DRAW: Matter.DRAWING,
    Topic.ADVANCE: Matter.ADVANCE,
    Topic.LAST_TURN: Matter.LAST_TURN,
}
PARTS_OF_A_PLAY = (Topic.X, Topic.TARGETS, Topic.PAY, Topic.FROM_HAND)


def settled(game: Firestorm, question: Question[Any]) -> Answer | None:
    """None if the player is to be asked."""
    seat, topic = question.seat, question.topic
    if topic in PARTS_OF_A_PLAY and any(order.is_under_way for order in Spring.given_by(game, seat)):
        return advice(game.view(seat), question)

    if topic is Topic.PRIORITY:
        return _in_a_window(game, question)

    if topic is Topic.VETO and game.announced:
        return None if considers_a_veto(game, seat, game.announced) else {}

    if topic in (Topic.STONES, Topic.COVER):
        return _against_damage(game, question, habit(game, seat, Matter.DAMAGE))

    if topic in (Topic.TRANSFER, Topic.PAY) and (transfer := game.find(Transfer)):
        return _for_a_partner(question, transfer, habit(game, seat, Matter.TRANSFER))

    if topic is Topic.REJECT and (rule := habit(game, seat, Matter.DRAWING)).way is Way.AUTOMATIC:
        return {"reject" if game.cards[game.players[seat].drawn[0]].type in rule.types else "keep": 1}

    matter = Matter.OPENING if topic is Topic.SWAP and not game.combat else MATTER_OF.get(topic)
    way = habit(game, seat, matter).way if matter else Way.ASK
    return None if way is Way.ASK else {} if way is Way.NEVER else question.suggest()


def _in_a_window(game: Firestorm, question: Question[Any]) -> Answer | None:
    seat, window = question.seat, game.within(Priority)
    matter = stops.matter_of(game, window.stage(game))
    plays = {order.card: order for order in Spring.given_by(game, seat)}
    watched = stops.watched_moves(game, seat, window)

    for move in (move for move in watched if move.card in plays):
        is_due = not plays[move.card].only_if_concerned or stops.is_concerned(game, seat, matter)
        if is_due and Judge(game.view(seat), seat).worth(move) > 0:
            plays[move.card].is_under_way = True
            return {move.id: 1}

    if any(move.card not in plays for move in watched):
        return None

    if not stops.by_habit(game, seat, window):
        return {}

    rule = habit(game, seat, matter)
    if rule.way is not Way.AUTOMATIC:
        return None

    has_stones = damage.saving(game, seat, rule.amount, rule.cards)
    return {GameEffect.STONES.id if has_stones else GameEffect.COVER.id: 1}


def _against_damage(game: Firestorm, question: Question[Any], rule: Routine) -> Answer | None:
    if rule.way is not Way.AUTOMATIC:
        return None

    if question.topic is Topic.STONES:
        return damage.saving(game, question.seat, rule.amount, rule.cards)

    doomed = [thing for thing in damage.threatened(game, question.seat) if game.pieces[thing].card in rule.cards]
    return next(({option.id: 1} for option in question.options if option.value[1] in doomed), None)


def _for_a_partner(question: Question[Any], transfer: Transfer, rule: Routine) -> Answer | None:
    if rule.way is Way.NEVER:
        return {}

    is_allowed = rule.way is Way.AUTOMATIC and TRANSFER_RATE * (transfer.tp + transfer.ep) <= rule.amount
    return question.suggest() if is_allowed else None
