"""The Xxcha Kingdom."""

from data.ti4 import PlanetId, Pool
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.archetypes.turn_ending import EndsTurn
from engine.ti4.base.cards.strategy.diplomacy import DiplomacyPrimary, DiplomacySecondary
from engine.ti4.base.cards.technologies.upgrades import DeepSpaceCannon
from engine.ti4.rules.action_cards import ActionCardPlayed
from engine.ti4.rules.adjacency import chart
from engine.ti4.rules.agenda_phase import AgendaRevealed, Debate
from engine.ti4.rules.command_tokens import discard_token
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.planets import worth
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.strategic_action import StrategyAbility
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.sources import FactionAbility, Note, Technology
from engine.ti4.state import MECATOL_REX, Game


class PeaceAccords(FactionAbility):
    window = (After(DiplomacyPrimary), After(DiplomacySecondary))
    optional = True

    def targets(self, game: Game) -> list[PlanetId]:
        """A planet is adjacent to its own system too (FAQ)."""
        galaxy = chart(game, self.player)
        settled = {game.planets[planet].system for planet in game.planets_of(self.player)}
        in_reach = settled.union(*map(galaxy.adjacent, settled))

        return [
            planet
            for planet, card in game.planets.items()
            if card.system in in_reach
            and card.owner != self.player
            and planet != MECATOL_REX
            and not game.units_on(planet)
        ]

    def applies(self, game: Game, diplomacy: StrategyAbility) -> bool:
        return diplomacy.player == self.player and bool(self.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        best_first = sorted(self.targets(game), key=lambda planet: -worth(game, planet))
        return GainControl.of(game, self.player, self.choose(_("Choose the planet you gain"), best_first))


class Quash(FactionAbility):
    window = When(AgendaRevealed)
    optional = True
    strategy_tokens = 1

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Debate).replace(game)
        return None


class PoliticalFavor(Note):
    window = When(AgendaRevealed)

    def applies(self, game: Game, revealed: AgendaRevealed) -> bool:
        return game.players[self.owner].tokens[Pool.STRATEGY] > 0

    @step
    def resolve(self, game: Game) -> Next:
        discard_token(game, self.owner, Pool.STRATEGY)
        game.within(Debate).replace(game)
        return None


class InstinctTraining(Technology):
    window = When(ActionCardPlayed)
    optional = True
    exhausts = True
    strategy_tokens = 1

    def applies(self, game: Game, played: ActionCardPlayed) -> bool:
        return played.player != self.player

    @step
    def resolve(self, game: Game) -> Next:
        game.within(ActionCardPlayed).cancel_card(game)
        return None


class NullificationField(EndsTurn, Technology):
    optional = True
    exhausts = True
    strategy_tokens = 1

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player != self.player and bool(ships_in(game, activation.system, self.player))


class LoncaraSsodu(DeepSpaceCannon):
    pass
