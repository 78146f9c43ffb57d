"""Computer players. They see what their seat sees, and always do the same in the same position."""

from engine.core.command import ASIDE, Command, converse
from engine.core.question import Refusal, Seat
from engine.ti4.computer.answers import respond, takes_judgement
from engine.ti4.computer.deals import is_time_to_propose, unasked
from engine.ti4.rules.aside import ACCEPT
from engine.ti4.rules.objectives import open_claims
from engine.ti4.state import Game


def command_for(game: Game, seat: Seat) -> Command | None:
    """What the computer does next in a seat, or None if it has nothing to do."""
    view = game.view(seat) if _may_act_unasked(game, seat) else None
    if view and (deed := _first_deed(game, view, seat)):
        return deed

    question = game.question_for(seat)
    if game.winner is not None or question is None:
        return None

    # The question is part of the seat's view, and the rest is made only if it is looked at.
    if not takes_judgement(question):
        return Command(seat=seat, question=question.id, answer=question.suggest())

    return respond(view or game.view(seat), question)


def deed_for(game: Game, seat: Seat) -> Command | None:
    """What the computer does unasked, if anything."""
    return _first_deed(game, game.view(seat), seat) if _may_act_unasked(game, seat) else None


def _may_act_unasked(game: Game, seat: Seat) -> bool:
    if game.winner is not None or game.players[seat].eliminated:
        return False

    return bool(open_claims(game, seat) or game.offers_to(seat)) or is_time_to_propose(game, seat)


def _first_deed(game: Game, view: Game, seat: Seat) -> Command | None:
    with view.standstill():
        return next((deed for deed in unasked(view, seat) if not _is_refused(game, deed)), None)


def _is_refused(game: Game, deed: Command) -> bool:
    """A card on offer may have left its hand unseen. A person, too, finds that out by trying to accept."""
    if not any(chosen.startswith(ACCEPT) for chosen in deed.answer):
        return False

    try:
        converse(game, deed.seat, ASIDE, [deed.answer, *(planned.answer for planned in deed.then)])
    except Refusal:
        return True

    return False
