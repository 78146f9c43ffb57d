"""The Yssaril Tribes."""

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti3.rules.action_cards import HandLimit, show_cards
from engine.ti3.rules.action_phase import Turn
from engine.ti3.rules.status_phase import Allowance
from engine.ti3.rules.strategy_phase import Pick
from engine.ti3.sources import Aimed, RaceAbility
from engine.ti3.state import Game


class YssarilPatience(RaceAbility):
    """It stays in force until their next turn is over, and cannot be used meanwhile."""

    window = ACTION
    later = After(Turn)

    skipped: int = 0

    def applies(self, game: Game, turn: Turn) -> bool:
        return all(earlier.player != self.player for earlier in self.in_force(game))

    @step
    def aim(self, game: Game) -> Next:
        self.skipped = game.turns
        return None

    def follows_up(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and game.turns > self.skipped


class YssarilSchemes(RaceAbility):
    @modifies
    def draw_more(self, game: Game, allowance: Allowance) -> None:
        if allowance.player == self.player:
            allowance.action_cards += 1

    @modifies
    def hoard(self, game: Game, limit: HandLimit) -> None:
        if limit.player == self.player:
            limit.unlimited = True


class YssarilSpies(Aimed, RaceAbility):
    """Just before their pick, when the game waits for them anyway."""

    window = When(Pick)
    optional = True
    once_a_round = True
    prompt = _("Name an opponent")

    def applies(self, game: Game, pick: Pick) -> bool:
        return pick.player == self.player and super().applies(game, pick)

    def targets(self, game: Game) -> list[Seat]:
        holders = [seat for seat in game.others(self.player) if game.players[seat].action_cards]
        return sorted(holders, key=lambda seat: -len(game.players[seat].action_cards))

    def affect(self, game: Game, opponent: Seat) -> None:
        show_cards(game, opponent, self.player, game.players[opponent].action_cards)
