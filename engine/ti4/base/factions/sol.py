"""The Federation of Sol."""

from data.ti4 import Pool, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.ti4.base.cards.technologies.upgrades import ReturningInfantry
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.command_tokens import discard_token
from engine.ti4.rules.placement import Place, PlaceOnPlanet, sites
from engine.ti4.rules.status_phase import Income, StatusPhase
from engine.ti4.sources import FactionAbility, Note, UnitAbility
from engine.ti4.state import Game


class OrbitalDrop(FactionAbility):
    window = ACTION
    strategy_tokens = 1

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(sites(game, self.player, UnitKind.INFANTRY))

    @step
    def resolve(self, game: Game) -> Next:
        return PlaceOnPlanet(player=self.player, kind=UnitKind.INFANTRY, count=2)


class Versatile(FactionAbility):
    @modifies
    def add_token(self, game: Game, income: Income) -> None:
        if income.player == self.player:
            income.tokens += 1


class SpecOpsII(ReturningInfantry):
    returns_on = 5


class Genesis(UnitAbility):
    window = After(StatusPhase)

    def applies(self, game: Game, phase: StatusPhase) -> bool:
        return bool(self.units(game))

    @step
    def resolve(self, game: Game) -> Next:
        return [Place(player=self.player, kind=UnitKind.INFANTRY, system=ship.system) for ship in self.units(game)]


class MilitarySupport(Note):
    window = When(Turn)
    advice = Advice.PLAY
    ambush = True

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.owner

    @step
    def resolve(self, game: Game) -> Next:
        discard_token(game, self.owner, Pool.STRATEGY)
        return PlaceOnPlanet(player=self.player, kind=UnitKind.INFANTRY, count=2, optional=True)
