"""What the computer players of a game do next."""

from bot.host.loader import Loaded
from engine.core.command import Command
from engine.core.rules import Level


def considered_command(loaded: Loaded) -> Command | None:
    """Those who are not awaited go first: they answer offers, which the next move could overtake."""
    seats = sorted(loaded.record.computers, key=lambda seat: loaded.game.question_for(seat) is not None)
    return next(filter(None, (loaded.module.players[Level.EASY](loaded.game, seat) for seat in seats)), None)


def suggested_command(loaded: Loaded) -> Command | None:
    """Keeps a game going when a computer player has failed to find a legal move of its own."""
    for question in loaded.game.questions:
        if question.seat in loaded.record.computers:
            return Command(seat=question.seat, question=question.id, answer=question.suggest())

    return None
