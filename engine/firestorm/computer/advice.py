"""The computer's answer to each question. Where it has no opinion, it takes the suggestion."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from data.cards import CardId
from data.firestorm.words import CardType
from engine.core.command import Command
from engine.core.question import Answer, Question, Seat
from engine.firestorm.computer import battle
from engine.firestorm.computer.judging import USUAL_ROLL, Judge
from engine.firestorm.orders.habits import Speed
from engine.firestorm.pieces import Piece, Use
from engine.firestorm.rules import damage
from engine.firestorm.rules.asking import YES, all_of
from engine.firestorm.rules.game_effects import GameEffect
from engine.firestorm.rules.playing import PlayCard
from engine.firestorm.rules.requirements import Move, Requirements, Role
from engine.firestorm.rules.resolving import Decision
from engine.firestorm.rules.scoring import POINTS_TO_WIN
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Topic

Adviser: TypeAlias = Callable[[Judge, Question[Any]], Answer | None]

VETOED_COST = 7


def computer_player(game: Firestorm, seat: Seat) -> Command | None:
    question = game.question_for(seat)
    if question is None:
        return None

    is_open = question.options and question.topic in ADVISERS
    return Command(
        seat=seat, question=question.id, answer=advice(game.view(seat), question) if is_open else question.suggest()
    )


def advice(view: Firestorm, question: Question[Any]) -> Answer:
    adviser = ADVISERS.get(question.topic)
    answer = adviser(Judge(view, question.seat), question) if adviser and question.options else None
    return question.suggest() if answer is None or question.refusal(answer) else answer


def _best_move(judge: Judge, question: Question[Any]) -> Answer:
    worths = {option.id: judge.worth(option.value) for option in question.options if isinstance(option.value, Move)}
    best = max(worths, key=worths.__getitem__, default=None)
    return {best: 1} if best and worths[best] > 0 else {}


def _main(judge: Judge, question: Question[Any]) -> Answer:
    if move := _best_move(judge, question):
        return move

    return {"attack": 1} if "attack" in question.by_id and battle.best_attack(judge) else {}


def _priority(judge: Judge, question: Question[Any]) -> Answer:
    if move := _best_move(judge, question):
        return move

    if GameEffect.COVER in question.by_id and _cover(judge, question):
        return {GameEffect.COVER.id: 1}

    if GameEffect.STONES in question.by_id and _stones(judge, question):
        return {GameEffect.STONES.id: 1}

    game = judge.game
    spare = len(game.planets(judge.seat)) - 1
    missing = POINTS_TO_WIN - game.points_of(judge.seat)
    is_worth_it = missing > 0 and (spare >= 3 * missing + 4 or (missing == 1 and spare >= 5) or spare > 12)
    return {GameEffect.SACRIFICE.id: 1} if GameEffect.SACRIFICE in question.by_id and is_worth_it else {}


def _stones(judge: Judge, _question: Question[Any]) -> Answer:
    doomed = damage.threatened(judge.game, judge.seat)
    dear = [piece.card for piece in judge.game.present(doomed) if judge.price(piece) >= 3 * doomed[piece.id] + 2]
    return damage.saving(judge.game, judge.seat, judge.player.stones, dear)


def _cover(judge: Judge, _question: Question[Any]) -> Answer:
    game = judge.game
    doomed = damage.threatened(game, judge.seat)
    for escort, mate in damage.covers(game, judge.seat):
        if mate in doomed and (escort in doomed or judge.price(game.pieces[escort]) < judge.price(game.pieces[mate])):
            return {f"{escort}/{mate}": 1}

    return {}


def _x(judge: Judge, question: Question[Any]) -> Answer:
    move = judge.game.within(PlayCard).move(judge.game)
    return {max(question.options, key=lambda option: judge.with_x(move, option.value)).id: 1}


def _targets(judge: Judge, question: Question[Any]) -> Answer | None:
    game, play = judge.game, judge.game.within(PlayCard)
    role, place, _left = question.about
    things, count = [option.value for option in question.options], len(question.suggest())

    if play.use is None:
        # A permanent goes on the dearest card: one's own to strengthen it, another's to hinder it.
        is_for_a_planet = role == Role.HOST and game.pieces[things[0]].type is not CardType.SHIP
        limit = game.cards[play.move(game).card].class_limit

        def rank(piece: Piece) -> tuple[bool, float]:
            return limit in (None, game.face(piece).size), -judge.values.lethal(
                piece
            ) if is_for_a_planet else judge.price(piece)

        return all_of(piece.id for piece in sorted(game.present(things), key=rank, reverse=True)[:1])

    use = _supposed(judge, play, play.use)
    needs = Requirements(game, play.move(game), use.x)
    for slot in (*needs.slots(), *needs.slots_by_die(use.die)):
        ranked = judge.ranked(use, slot)
        if (slot.role, str(slot.place)) == (role, place):
            return all_of([thing for thing in ranked if thing in things][:count])

        use = judge.filled(use, slot, ranked[: slot.count])

    return None


def _supposed(judge: Judge, play: PlayCard, use: Use) -> Use:
    chosen_x = next(iter(play.replies.get(judge.seat, {}).get(Topic.X, {})), "x0")
    targets = use.targets or [[] for _target in judge.game.ability_of(use).targets]
    return replace(use, targets=targets, x=use.x or int(chosen_x[1:]), die=use.die or USUAL_ROLL)


def _branch(judge: Judge, question: Question[Any]) -> Answer:
    decision = judge.game.within(Decision)
    branches = decision.effect(judge.game).branches
    return {max(question.options, key=lambda option: judge.gain(decision.use, branches[option.value].effects)).id: 1}


def _may_pay(judge: Judge, _question: Question[Any]) -> Answer:
    decision = judge.game.within(Decision)
    effect = decision.effect(judge.game)
    return YES if judge.gain(decision.use, effect.then) > judge.gain(decision.use, effect.otherwise) else {}


def _use_of(judge: Judge, card: CardId) -> float:
    design = judge.game.cards[card]
    is_playable = design.colour in judge.values.colours_of(judge.seat)
    return (
        is_playable * (design.cost.total + (10 if design.type is CardType.SHIP else 0))
        - (design.type is CardType.ALIEN_TEC) * 3
    )


def _least_useful(judge: Judge, question: Question[Any]) -> Answer:
    hand = sorted(judge.player.hand, key=lambda card: _use_of(judge, card))
    return dict(Counter(hand[: sum(question.suggest().values())]))


def _search(judge: Judge, question: Question[Any]) -> Answer:
    means = len(judge.game.planets(judge.seat)) // 2 + 1
    cards = judge.game.cards
    return {
        max(
            question.options, key=lambda option: (cards[option.value].cost.total <= means, _use_of(judge, option.value))
        ).id: 1
    }


def _reject(judge: Judge, _question: Question[Any]) -> Answer:
    is_barren = not judge.game.cards[judge.player.drawn[0]].yields.total
    return {"reject" if is_barren and len(judge.game.planets(judge.seat)) < 4 else "keep": 1}


def _draw(judge: Judge, _question: Question[Any]) -> Answer:
    return {"draw2" if len(judge.player.hand) < 7 and len(judge.player.resources) > 10 else "draw1": 1}


def _veto(judge: Judge, _question: Question[Any]) -> Answer:
    piece = judge.game.announced
    return YES if piece and judge.side(piece.owner) < 0 and piece.cost >= VETOED_COST else {}


def _sacrifice(judge: Judge, question: Question[Any]) -> Answer:
    sites = {piece.site for piece in judge.game.pieces.values()}
    planets = judge.game.present(option.value for option in question.options)
    planets.sort(key=lambda planet: (planet.id in sites, planet.type is CardType.INDUSTRY, judge.values.lethal(planet)))
    return all_of(planet.id for planet in planets[:3])


ADVISERS: dict[str, Adviser] = {
    Topic.PACE: lambda _judge, _question: {Speed.DISCREET.value: 1},
    Topic.MAIN: _main,
    Topic.PRIORITY: _priority,
    Topic.STONES: _stones,
    Topic.COVER: _cover,
    Topic.X: _x,
    Topic.TARGETS: _targets,
    Topic.BRANCH: _branch,
    Topic.MAY_PAY: _may_pay,
    Topic.FROM_HAND: _least_useful,
    Topic.HAND_LIMIT: _least_useful,
    Topic.SEARCH: _search,
    Topic.REJECT: _reject,
    Topic.DRAW: _draw,
    Topic.VETO: _veto,
    Topic.SACRIFICE: _sacrifice,
    Topic.PLANET: battle.planet,
    Topic.CARGO: battle.cargo,
    Topic.BLOCK: battle.blocks,
}
