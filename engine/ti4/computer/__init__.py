"""Computer players. They see what their seat sees, and always do the same in the same position."""

from engine.core.command import Command
from engine.core.question import Seat
from engine.ti4.computer.answers import answer
from engine.ti4.computer.deals import unasked
from engine.ti4.state import Game


def command_for(game: Game, seat: Seat) -> Command | None:
    """What the computer does next in a seat, or None if it has nothing to do."""
    if game.winner is not None:
        return None

    is_called_on = game.players[seat].claims or any(offer.partner == seat for offer in game.offers)
    if not is_called_on and game.question_for(seat) is None:
        return None

    view = game.view(seat)
    if deed := unasked(view, seat):
        return deed

    question = view.question_for(seat)
    return question and Command(seat=seat, question=question.id, answer=answer(view, question))
