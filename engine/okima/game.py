"""Gates of Okima, as the bot and the simulation know it."""

from importlib import import_module
from pkgutil import iter_modules
from types import MappingProxyType

from data.okima import catalogue
from engine.core.edition import Edition
from engine.core.rules import Invariants, Level, Rules
from engine.okima import rules
from engine.okima.computer.player import command_for
from engine.okima.editions import OFFERING
from engine.okima.glossary import Names
from engine.okima.invariants import violations
from engine.okima.playtesting import OkimaPlaytesting
from engine.okima.setup import HOME_CORNERS, new_game
from engine.okima.state.table import Okima

# Each file of the rules registers its own actions.
for module in iter_modules(rules.__path__):
    import_module(f"{rules.__name__}.{module.name}")


class GatesOfOkima(Rules[Okima]):
    id = "okima"
    offering = OFFERING
    state = Okima
    policies = MappingProxyType({Level.EASY: command_for})
    playtesting = OkimaPlaytesting()

    def seat_counts(self, edition: Edition) -> list[int]:
        return list(HOME_CORNERS)

    def glossary(self, game: Okima | None) -> Names:
        return Names()

    def set_up(self, edition: Edition, players: int, seed: int) -> Okima:
        return new_game(edition, players, str(seed))

    def invariants(self, start: Okima) -> Invariants[Okima]:
        return violations

    def usable(self, edition: Edition) -> set[str]:
        """Actions count as well as components."""
        return {
            *catalogue.HULLS,
            *catalogue.FIXED_SHIPS,
            *catalogue.TROOPERS,
            *catalogue.ITEMS,
            *catalogue.BUILDINGS,
            *catalogue.CARDS,
            *catalogue.ACTIONS,
        }


RULES = GatesOfOkima()
