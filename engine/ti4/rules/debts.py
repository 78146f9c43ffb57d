"""A public list of debts and promises. They bind nobody (rule 32), so no rule reads it."""

from data.ti4 import Rule
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.ti4.state import Debt, Game

LONGEST_DEBT = 100
MOST_DEBTS = 10
"""That one player has noted and are still open."""


def debts_of(game: Game, player: Seat) -> list[Debt]:
    return [debt for debt in game.debts if player in (debt.debtor, debt.creditor)]


def note_debt(game: Game, noted_by: Seat, debtor: Seat, creditor: Seat, words: str) -> Debt:
    if debtor == creditor:
        raise Refusal(_("Name another player."))

    if not {debtor, creditor} <= set(game.seats):
        raise Refusal(_("Both players have to be in the game."), Rule.ELIMINATION)

    if not words:
        raise Refusal(_("Say what is owed or promised."))

    if len(words) > LONGEST_DEBT:
        reason = _("That is {length} characters long, and the most is {most}.", length=len(words), most=LONGEST_DEBT)
        raise Refusal(reason)

    if sum(debt.noted_by == noted_by for debt in game.debts) >= MOST_DEBTS:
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
