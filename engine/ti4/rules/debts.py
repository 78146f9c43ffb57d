"""A public list of debts and promises. They bind nobody (rule 32), so no rule reads it."""

from data.ti4 import Rule
from engine.core.escaping import plain
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.deals import Debt, Offer, Promise
from engine.ti4.state import Game

LONGEST_DEBT = 100
MOST_DEBTS = 10
"""That one player has noted and are still open."""
MOST_PROMISES = 200
PROMISES_AT_HAND = 3
"""The latest that a player has worded can go into further offers."""


def debts_of(game: Game, player: Seat) -> list[Debt]:
    return [debt for debt in game.debts if player in (debt.debtor, debt.creditor)]


def has_room_for_a_debt(game: Game, noted_by: Seat) -> bool:
    return sum(debt.noted_by == noted_by for debt in game.debts) < MOST_DEBTS


def _check(words: str) -> None:
    if not words:
        raise Refusal(_("Say what is owed or promised."))

    if len(words) > LONGEST_DEBT:
        reason = _("That is {length} characters long, and the most is {most}.", length=len(words), most=LONGEST_DEBT)
        raise Refusal(reason)


def word_promise(game: Game, player: Seat, words: str) -> int:
    """Keep a player's words for their offers, since an answer holds none. Returns their number, counted from 1."""
    _check(words)
    promise, worded = Promise(by=player, words=words), game.promises.get(player, [])
    if promise not in worded[-PROMISES_AT_HAND:]:
        if len(worded) >= MOST_PROMISES:
            raise Refusal(_("You have worded {most} promises in this game, which is the most.", most=MOST_PROMISES))

        game.promises[player] = [*worded, promise]

    return next(number for number, each in promises_at_hand(game, player).items() if each == promise)


def promises_at_hand(game: Game, player: Seat) -> dict[int, Promise]:
    return dict(list(enumerate(game.promises.get(player, []), 1))[-PROMISES_AT_HAND:])


def told_promise(promise: Promise) -> Text:
    return _("the promise “{promise}”", promise=plain(promise.words))


def note_promises(game: Game, offer: Offer) -> None:
    """Those of an accepted offer become debts."""
    for debtor, goods in offer.sides.items():
        if goods.promise:
            debt = note_debt(game, debtor, debtor, offer.other_than(debtor), goods.promise.words)
            news = _(
                "{debtor} owes {creditor} “{promise}” (no. {debt}).",
                debtor=debtor,
                creditor=debt.creditor,
                promise=plain(debt.words),
                debt=debt.number,
            )
            game.log(news)


def note_debt(game: Game, noted_by: Seat, debtor: Seat, creditor: Seat, words: str) -> Debt:
    if debtor == creditor:
        raise Refusal(_("Name another player."))

    if not {debtor, creditor} <= set(game.seats):
        raise Refusal(_("Both players have to be in the game."), Rule.ELIMINATION)

    _check(words)
    if not has_room_for_a_debt(game, noted_by):
        raise Refusal(_("You have noted {most} open debts, which is the most. Settle one first.", most=MOST_DEBTS))

    game.debts_noted += 1
    debt = Debt(
        number=game.debts_noted, noted_by=noted_by, debtor=debtor, creditor=creditor, words=words, round=game.round
    )
    game.debts.append(debt)
    return debt


def settle_debt(game: Game, player: Seat, number: int) -> Debt:
    """Either of the two may strike it off, since either may have noted it."""
    debt = next((debt for debt in debts_of(game, player) if debt.number == number), None)
    if debt is None:
        raise Refusal(_("You have no part in an open debt of that number. `/debt list` shows them."))

    game.debts.remove(debt)
    return debt
