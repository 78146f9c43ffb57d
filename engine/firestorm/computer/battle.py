"""When the computer attacks, and how it blocks."""

from typing import Any

from engine.core.question import Answer, Question
from engine.firestorm.computer.judging import Judge
from engine.firestorm.pieces import Piece
from engine.firestorm.rules.combat import able_attackers, able_defenders, open_planets
from engine.firestorm.rules.scoring import POINTS_TO_WIN


def best_attack(judge: Judge) -> Piece | None:
    """The planet that is likeliest to fall, if the fleet is a match for its defenders."""
    game = judge.game
    ships = able_attackers(game, judge.seat)
    guns = sorted(_guns(judge, ship) for ship in ships)
    own = sum(guns) + sum(map(judge.values.defence, ships))

    guards = {enemy: able_defenders(game, enemy) for enemy in game.enemies_of(judge.seat)}
    strengths = {
        enemy: sum(judge.values.firepower(ship) + judge.values.defence(ship) for ship in guard)
        for enemy, guard in guards.items()
    }

    def promise(planet: Piece) -> float:
        defenders, theirs = guards[planet.owner], strengths[planet.owner]
        unblocked = sum(guns) * max(0, len(ships) - len(defenders)) / len(ships)
        margin = unblocked - judge.values.lethal(planet) - len(game.attached_to(planet.id))
        if margin < 0 and not (defenders and own > 1.2 * theirs):
            return 0

        is_leading = game.points_of(planet.owner) >= POINTS_TO_WIN - 2
        return 20 + min(margin, 6) + margin / 100 + (margin >= 6) * (game.face(planet).size or 1) + is_leading

    best = max(open_planets(game, judge.seat), key=promise, default=None) if ships else None
    return best if best and promise(best) else None


def _guns(judge: Judge, ship: Piece) -> int:
    covered = [piece for piece in judge.game.attached_to(ship.id) if not piece.is_shown]
    return judge.values.firepower(ship) + sum(judge.game.cards[piece.card].attack for piece in covered)


def planet(judge: Judge, _question: Question[Any]) -> Answer | None:
    best = best_attack(judge)
    return {best.id: 1} if best else None


def cargo(judge: Judge, question: Question[Any]) -> Answer:
    """Against few defenders it pays to fly singly, and against many to keep small ships safe."""
    combat = judge.game.combat
    is_outnumbered = combat and len(able_defenders(judge.game, combat.defender)) >= len(combat.attackers)
    return {question.options[0].id: 1} if is_outnumbered else {}


def blocks(judge: Judge, question: Question[Any]) -> Answer | None:
    """Its strongest ships take the largest groups, and any that are left over join them."""
    combat = judge.game.combat
    if combat is None:
        return None

    ships = sorted(
        judge.game.present({option.value[0]: None for option in question.options}), key=judge.price, reverse=True
    )
    threats = {
        number: sum(map(judge.price, judge.game.present(group.ships))) for number, group in enumerate(combat.groups, 1)
    }
    groups = sorted((number for number, threat in threats.items() if threat), key=lambda number: -threats[number])
    return {f"{ship.id}/group{groups[place % len(groups)]}": 1 for place, ship in enumerate(ships)} if groups else None
