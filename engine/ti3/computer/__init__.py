"""Computer players. They see what their seat sees, try nothing out, and always do the same in the same position."""

from engine.core.command import Command
from engine.core.question import Seat
from engine.ti3.computer.answers import answer, takes_judgement
from engine.ti3.state import Game


def command_for(game: Game, seat: Seat) -> Command | None:
    """What the computer does next in a seat, or None if it has nothing to do."""
    question = game.question_for(seat)
    if question is None:
        return None

    # The question is part of the seat's view, and the rest is made only if it is looked at.
    chosen = answer(game.view(seat), question) if takes_judgement(question) else question.suggest()
    return Command(seat=seat, question=question.id, answer=chosen)
