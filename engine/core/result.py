"""How a game has ended."""

from dataclasses import dataclass

from engine.core.question import Seat
from engine.core.text import Text, _
from engine.core.visibility import Public


@dataclass(frozen=True)
class Result:
    winners: Public[tuple[Seat, ...]]
    """One seat, or all of a team. Empty for a draw."""
    on_points: Public[bool] = True
    """False if the game has ended before anybody reached its goal."""

    @property
    def verdict(self) -> Text:
        if not self.winners:
            return _("The game ends in a draw.")

        if len(self.winners) == 1:
            return _("{player} has won.", player=self.winners[0])

        return _("{players} have won.", players=self.winners)

    @property
    def headline(self) -> Text:
        return _("🏆 **{verdict}**", verdict=self.verdict) if self.winners else _("**{verdict}**", verdict=self.verdict)
