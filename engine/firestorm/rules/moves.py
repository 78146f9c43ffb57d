"""What a player can play or use at this moment (3.1 to 3.5)."""

from collections.abc import Iterator
from functools import cache

from data.firestorm.designs import Ability
from data.firestorm.words import EFFECT_CARDS, CardType, Colour, Kind, Point, Resource, Zone
from engine.core.question import Option, Seat
from engine.core.text import Text, _
from engine.firestorm.pieces import Phase, Piece, Use
from engine.firestorm.rules.paying import Purse
from engine.firestorm.rules.requirements import Move, Requirements
from engine.firestorm.rules.selecting import in_scrap, is_crewed, is_in_time
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.texts import ability_text, card_lines, joined, points_text

EFFECT_PHASES = frozenset({Phase.EVENT, Phase.MAIN, Phase.K1, Phase.K2, Phase.K3})


def kind_of(game: Firestorm, use: Use) -> Kind:
    """What has been paid for within an effect is an interrupt."""
    return Kind.INTERRUPT if use.block else game.ability_of(use).kind


def is_its_moment(game: Firestorm, seat: Seat, ability: Ability) -> bool:
    if not (ability.is_activated and is_in_time(game, seat, ability)):
        return False

    if ability.kind is Kind.INSTANT:
        is_on_an_instant = not game.effects or kind_of(game, game.effects[-1]) is Kind.INSTANT
        return game.phase in EFFECT_PHASES and not game.time_points and is_on_an_instant

    if ability.point is Point.STACKED:
        return bool(game.effects)

    return ability.point is None or (bool(game.time_points) and game.time_points[-1].point is ability.point)


def effects_for(game: Firestorm, seat: Seat) -> list[Move]:
    """From the hand, from cards in play, and from the scrap heap."""
    moves = [*_from_hand(game, seat), *_in_play(game, seat, with_hidden=True), *_from_scrap(game, seat)]
    return _possible(game, seat, moves)


def permanents_for(game: Firestorm, seat: Seat) -> list[Move]:
    held = dict.fromkeys(game.players[seat].hand)
    return _possible(game, seat, [Move(seat, card) for card in held if game.cards[card].type not in EFFECT_CARDS])


def might_have_an_effect(game: Firestorm, seat: Seat) -> bool:
    """By public facts."""
    if game.players[seat].hand and (game.cards.has_free_cards or not Purse(game, seat).is_empty):
        return True

    if any(piece.owner == seat and piece.host and not piece.is_known for piece in game.pieces.values()):
        return True

    return bool(_possible(game, seat, [*_in_play(game, seat, with_hidden=False), *_from_scrap(game, seat)]))


def option_for(game: Firestorm, move: Move) -> Option[Move]:
    needs = Requirements(game, move)
    has_x = any(price.x for price in needs.prices)
    price = _("{price} + X", price=points_text(*needs.price)) if has_x else points_text(*needs.price)
    design = needs.design
    lines = [ability_text(design, needs.ability)] if needs.ability else card_lines(design)
    values = [_("{line}.", line=_("{attack}/{defence}", attack=design.attack, defence=design.defence))] * (
        design.type is CardType.SHIP and not move.source
    )
    return Option(
        move.id, move, _label(game, move), _("{first} · {rest}", first=price, rest=joined([*values, *lines] or [price]))
    )


def _label(game: Firestorm, move: Move) -> Text:
    piece = game.piece(move.source)
    name = _("{card} #{number}", card=move.card, number=int(piece.id)) if piece else _("{thing}", thing=move.card)
    abilities = game.cards[move.card].abilities
    if (
        move.ability is not None
        and sum(each.is_activated and each.zone is abilities[move.ability].zone for each in abilities) > 1
    ):
        name = _("{card}, effect {number}", card=name, number=move.ability + 1)

    return _("Use {card}", card=name) if move.source else name


def _possible(game: Firestorm, seat: Seat, moves: list[Move]) -> list[Move]:
    if not moves:
        return moves

    purse, values = Purse(game, seat), cache(lambda: Values(game))
    tp, ep, own_colours = purse.most(Resource.TP), purse.most(Resource.EP), (Colour.GREEN, game.players[seat].colour)

    def is_allowed(move: Move) -> bool:
        design, piece = game.cards[move.card], game.piece(move.source)
        if piece and move.ability is not None:
            return values().has_text(piece, design.abilities[move.ability])

        if move.source:
            return True

        is_within_reach = design.cost.tp <= tp and design.cost.ep <= ep
        return is_within_reach and (design.colour in own_colours or design.colour in values().colours_of(seat))

    return [move for move in moves if is_allowed(move) and Requirements(game, move).is_possible()]


def _from_hand(game: Firestorm, seat: Seat) -> Iterator[Move]:
    for card in dict.fromkeys(game.players[seat].hand):
        design = game.cards[card]
        for number, ability in enumerate(design.abilities if design.type in EFFECT_CARDS else ()):
            if ability.zone is Zone.PLAY and is_its_moment(game, seat, ability):
                yield Move(seat, card, number)


def _in_play(game: Firestorm, seat: Seat, *, with_hidden: bool) -> Iterator[Move]:
    for piece in game.pieces.values():
        if piece.owner == seat and (with_hidden or piece.is_known):
            for number, ability in enumerate(game.cards[piece.card].abilities):
                is_spent = ability.once_per_turn and number in piece.used
                if not is_spent and is_its_moment(game, seat, ability) and _can_act(game, piece, ability):
                    yield Move(seat, piece.card, number, piece.id)


def _can_act(game: Firestorm, piece: Piece, ability: Ability) -> bool:
    actor = game.piece(piece.host) or piece
    return is_crewed(game, actor) and (ability.bracketed or not actor.is_tapped)


def _from_scrap(game: Firestorm, seat: Seat) -> Iterator[Move]:
    player = game.players[seat]
    for card in sorted(game.cards.scrap_workers.intersection(player.scrap)):
        for number, ability in enumerate(game.cards[card].abilities):
            move = Move(seat, card, number, in_scrap(seat, card))
            is_spent = ability.once_per_turn and player.used_from_scrap.count(move.id) >= player.scrap.count(card)
            if ability.zone is Zone.SCRAP and not is_spent and is_its_moment(game, seat, ability):
                yield move
