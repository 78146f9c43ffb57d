"""Whether a player's standing choices have the game stop for them in a window."""

from data.firestorm.words import Kind, Point, Side, Verb
from engine.core.question import Seat
from engine.firestorm.orders.habits import Matter, Routine, Way, habit
from engine.firestorm.orders.plans import PassCombat, Watch
from engine.firestorm.pieces import Phase
from engine.firestorm.rules import damage, game_effects, priority
from engine.firestorm.rules.moves import effects_for
from engine.firestorm.rules.requirements import Move
from engine.firestorm.rules.selecting import owner_of
from engine.firestorm.state import Firestorm


def matter_of(game: Firestorm, stage: "priority.Occasion") -> Matter:
    if stage is priority.Occasion.STACK:
        return Matter.RESPONSES

    if stage is priority.Occasion.TIME_POINT:
        return Matter.DAMAGE if game.time_points[-1].point is Point.DAMAGED else Matter.TIME_POINTS

    return Matter.COMBAT if game.combat else Matter.PHASES


def wants_to_stop(game: Firestorm, seat: Seat, window: "priority.Priority") -> bool:
    return by_habit(game, seat, window) or bool(watched_moves(game, seat, window))


def watched_moves(game: Firestorm, seat: Seat, window: "priority.Priority") -> list[Move]:
    cards = {order.card for order in game.orders.get(seat, ()) if isinstance(order, Watch)}
    if not cards or window.stage(game) is priority.Occasion.BEFORE_CARD:
        return []

    return [move for move in effects_for(game, seat) if move.card in cards and move.source is None]


def by_habit(game: Firestorm, seat: Seat, window: "priority.Priority") -> bool:
    stage = window.stage(game)
    matter = matter_of(game, stage)
    rule = habit(game, seat, matter)

    if matter is Matter.COMBAT and PassCombat.given_by(game, seat):
        return False

    if matter is Matter.PHASES and seat in game.active:
        return _in_own_phase(game, seat, rule)

    if rule.way in (Way.ASK, Way.NEVER):
        return rule.way is Way.ASK

    if stage is priority.Occasion.BEFORE_CARD:
        return False

    if matter is Matter.DAMAGE:
        return _for_damage(game, seat, rule)

    if matter is Matter.RESPONSES and game.effects[-1].player in game.team_of(seat):
        return False

    if rule.way is Way.CONCERNED:
        return game.phase.value in rule.phases if rule.phases else is_concerned(game, seat, matter)

    is_bystander = matter is Matter.COMBAT and not is_concerned(game, seat, matter)
    return not is_bystander and bool(_fitting(game, seat, matter))


def _in_own_phase(game: Firestorm, seat: Seat, rule: Routine) -> bool:
    """The player is at the table anyway, so the chance to sacrifice planets costs a click and no wait."""
    if habit(game, seat, Matter.OPENING).way is Way.NEVER:
        return rule.way is Way.FITTING and bool(_fitting(game, seat, Matter.PHASES))

    can_sacrifice = game_effects.is_called_for(game, seat, priority.Occasion.PHASE)
    return rule.way is not Way.FITTING or bool(can_sacrifice or _fitting(game, seat, Matter.PHASES))


def is_concerned(game: Firestorm, seat: Seat, matter: Matter) -> bool:
    """By public facts."""
    match matter:
        case Matter.RESPONSES:
            use = game.effects[-1]
            aims = [thing for targets in use.targets for thing in targets]
            is_aimed = any(owner_of(game, thing) == seat for thing in aims)
            return use.player != seat and (is_aimed or (not aims and _is_in_combat(game, seat)))
        case Matter.TIME_POINTS | Matter.DAMAGE:
            return any(piece.owner == seat for piece in game.time_points[-1].subjects)
        case Matter.COMBAT:
            return _is_in_combat(game, seat)
        case _:
            return game.phase is Phase.EVENT and game.active[0] not in game.team_of(seat)


def _is_in_combat(game: Firestorm, seat: Seat) -> bool:
    return game.combat is not None and seat in (game.combat.attacker, game.combat.defender)


def _for_damage(game: Firestorm, seat: Seat, rule: Routine) -> bool:
    doomed = damage.threatened(game, seat)
    if not doomed or rule.way is Way.CONCERNED:
        return bool(doomed)

    covered = [game.pieces[mate] for _escort, mate in damage.covers(game, seat) if mate in doomed]
    if rule.way is Way.AUTOMATIC:
        is_worth_an_escort = any(damage.is_precious(piece, rule.cards) for piece in covered)
        return is_worth_an_escort or bool(damage.saving(game, seat, rule.amount, rule.cards))

    return bool(covered or damage.saving(game, seat, game.players[seat].stones) or _fitting(game, seat, Matter.DAMAGE))


def _fitting(game: Firestorm, seat: Seat, matter: Matter) -> list[Move]:
    """A card that names this moment. One that names none is offered once in a combat, and against an effect."""

    def fits(move: Move) -> bool:
        ability = game.cards[move.card].abilities[move.ability or 0]
        if matter is Matter.RESPONSES:
            counters = ability.point is Point.STACKED or any(each.verb is Verb.COUNTER for each in ability.all_effects)
            return counters or (not ability.limits and is_concerned(game, seat, matter))

        if matter in (Matter.TIME_POINTS, Matter.DAMAGE):
            return ability.point is not None and ability.point is not Point.STACKED

        if matter is Matter.PHASES and seat not in game.active and game.phase is Phase.MAIN:
            # What can be played in anybody's main phase can wait for one's own.
            return any(limit.whose is Side.ENEMY for limit in ability.limits)

        return ability.kind is not Kind.GAME and (bool(ability.limits) or game.phase is Phase.K3)

    return list(filter(fits, effects_for(game, seat)))
