"""Computer players. They see what their seat sees, and always do the same in the same position."""

from engine.core.command import ASIDE, Command, converse
from engine.core.question import Refusal, Seat
from engine.ti4.computer.answers import respond, takes_judgement
from engine.ti4.computer.deals import is_time_to_propose, unasked
from engine.ti4.state import Game


def command_for(game: Game, seat: Seat) -> Command | None:
    """What the computer does next in a seat, or None if it has nothing to do."""
    if deed := deed_for(game, seat):
        return deed

    if game.winner is not None or game.question_for(seat) is None:
        return None

    return answer_for(game, seat)


def answer_for(game: Game, seat: Seat) -> Command:
    """For a seat that is asked. Its question is part of its view, and the rest is made only if it is looked at."""
    question = game.question_for(seat)
    assert question
    if not takes_judgement(question):
        return Command(seat=seat, question=question.id, answer=question.suggest())

    return respond(game.view(seat), question)


def deed_for(game: Game, seat: Seat) -> Command | None:
    """What the computer does unasked, if anything."""
    if game.winner is not None or game.players[seat].eliminated:
        return None

    is_called_on = game.players[seat].claims or game.offers_to(seat)
    if not is_called_on and not is_time_to_propose(game, seat):
        return None

    return next((deed for deed in unasked(game.view(seat), seat) if not _is_refused(game, deed)), None)


def _is_refused(game: Game, deed: Command) -> bool:
    """A card on offer may have left its hand unseen. A person, too, finds that out by trying to accept."""
    try:
        converse(game, deed.seat, ASIDE, [deed.answer, *(planned.answer for planned in deed.then)])
    except Refusal:
        return True

    return False
