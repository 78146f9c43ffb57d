"""Cards that harm an opponent from afar."""

from data.ti3 import Pool
from engine.core.question import Seat
from engine.core.text import _
from engine.ti3.rules.command_counters import lose_counters
from engine.ti3.sources import ActionCard, Aimed
from engine.ti3.state import Game


class Insubordination(Aimed, ActionCard):
    prompt = _("Name an opponent")

    def targets(self, game: Game) -> list[Seat]:
        return [seat for seat in game.others(self.player) if game.players[seat].counters[Pool.COMMAND]]

    def affect(self, game: Game, opponent: Seat) -> None:
        lose_counters(game, opponent, Pool.COMMAND)
