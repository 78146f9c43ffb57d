"""What the computer players of a game do next."""

from bot.host.loader import Loaded
from engine.core.command import Command
from engine.core.text import _

STUCK = _("A computer player is stuck on a fault in the bot. `/admin skip` gets past it.")


def considered_command(loaded: Loaded) -> Command | None:
    """Those who are not awaited go first: they answer offers, which the next move could overtake."""
    seats = sorted(loaded.record.computers, key=lambda seat: loaded.game.question_for(seat) is not None)
    policy = loaded.module.players[loaded.record.level]
    return next(filter(None, (policy(loaded.game, seat) for seat in seats)), None)


def suggested_command(loaded: Loaded) -> Command | None:
    """Keeps a game going when a computer player has failed to find a legal move of its own."""
    for question in loaded.game.questions:
        if question.seat in loaded.record.computers:
            return Command(seat=question.seat, question=question.id, answer=question.suggest())

    return None
