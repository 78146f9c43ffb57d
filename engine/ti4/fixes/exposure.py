"""Which fixes could show someone a hidden card. That is judged on public views, so the verdict gives none away."""

from collections.abc import Iterator

from data.ti4 import CardId
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.abilities import abilities_of
from engine.ti4.fixes.hands import RevealByHand
from engine.ti4.rules.action_cards import over_hand_limit
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.leaders import commanders_of
from engine.ti4.rules.sights import LooksAtHands
from engine.ti4.state import Game


def exposures(before: Game, after: Game, own: Seat | None) -> Iterator[Text]:
    """What is at stake in a fix by an admin who plays the seat `own`."""
    if _left_to_draw(after) < _left_to_draw(before):
        yield _("It deals a hidden card.")
    elif own and len(after.players[own].action_cards) > len(before.players[own].action_cards):
        yield _("It deals {player} an action card.", player=own)

    if _reveals_asked_for(after) > _reveals_asked_for(before):
        yield _("It turns up a hidden card.")

    if own and _looks_at_hands(after, own) > _looks_at_hands(before, own):
        yield _("It lets {player} look at another player's hand.", player=own)

    if own and _powers(after, own) - _powers(before, own):
        yield _("It gives {player} a leader or a relic to use, and some of those show hidden cards.", player=own)

    for seat in after.seats:
        has_lost = any(now < then for now, then in zip(_footing(after, seat), _footing(before, seat), strict=True))
        if has_lost and not after.planets_of(seat):
            yield _("It can eliminate {player}, which shows their hand.", player=seat)
        elif over_hand_limit(after, seat) > over_hand_limit(before, seat):
            yield _("It makes {player} discard cards face up.", player=seat)


def _left_to_draw(game: Game) -> int:
    return len(game.action_deck.cards) + len(game.secret_deck.cards)


def _reveals_asked_for(game: Game) -> int:
    return sum(isinstance(procedure, RevealByHand) for running in game.stack for procedure in running.family())


def _looks_at_hands(game: Game, player: Seat) -> int:
    sheet = game.players[player]
    readied = [
        kind for card in sheet.technologies if card not in sheet.exhausted for kind in abilities_of(game.box, card)
    ]
    return sum(issubclass(kind, LooksAtHands) for kind in readied)


def _powers(game: Game, player: Seat) -> set[CardId]:
    sheet = game.players[player]
    return {*sheet.leaders, *commanders_of(game, player), *sheet.relics} - set(sheet.exhausted)


def _footing(game: Game, player: Seat) -> tuple[int, ...]:
    """Without a planet, a player lasts only as long as the ships that carry their last forces."""
    technologies = game.players[player].technologies
    return len(game.planets_of(player)), len(game.units_of(player)), fleet_limit(game, player), len(technologies)
