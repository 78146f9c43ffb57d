"""How the game and each player stand, in a line. It is all public."""

from data.firestorm.words import Resource
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.firestorm.rules.paying import Purse
from engine.firestorm.rules.scoring import victory_points
from engine.firestorm.state import Firestorm
from engine.firestorm.terms import PHASES
from engine.firestorm.texts import with_commas


def moment(view: Firestorm) -> Text:
    if not view.turn:
        return _("Before the first turn")

    turn = _("Turn {turn}: {players}", turn=view.turn, players=view.active)
    return turn if view.result else with_commas([turn, PHASES[view.phase]])


def standing(view: Firestorm, seat: Seat) -> Text:
    return _("{first} · {rest}", first=victory_points(view.points_of(seat)), rest=means(view, seat))


def means(view: Firestorm, seat: Seat) -> Text:
    """A base counts towards both TP and EP, though it gives only one of them."""
    player, purse = view.players[seat], Purse(view, seat)
    if player.is_out:
        return _("out of the game")

    facts = _(
        "{tp} TP · {ep} EP · stones {stones} · hand {hand} · deck {deck}",
        tp=purse.most(Resource.TP),
        ep=purse.most(Resource.EP),
        stones=player.stones,
        hand=len(player.hand),
        deck=len(player.resources),
    )
    for note in [_("last turn declared")] * player.has_declared + [_("protected")] * bool(player.protected_from):
        facts = _("{first} · {rest}", first=facts, rest=note)

    return facts
