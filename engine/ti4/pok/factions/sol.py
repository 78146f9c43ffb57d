"""The leaders and the mech of the Federation of Sol."""

from data.ti4 import CardId, UnitKind
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.ti4.archetypes.extra_die import ExtraDie
from engine.ti4.archetypes.fighting import is_opening
from engine.ti4.base.factions.sol import OrbitalDrop
from engine.ti4.leaders import Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.command_tokens import activated_systems
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.payment import Currency
from engine.ti4.rules.placement import Place
from engine.ti4.rules.planets import value_of
from engine.ti4.sources import Deploy, Usual
from engine.ti4.state import Game


class EvelynDelouis(ExtraDie):
    window = When(GroundCombatRound)
    odds = Model.DECLINED


class ClaireGibson(Usual, Commander):
    window = When(GroundCombatRound)
    odds = Model.ADDS_AN_INFANTRY
    unlocks_at = 12

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return sum(value_of(game, planet).resources for planet in game.planet_cards_of(player))

    def applies(self, game: Game, fight: GroundCombatRound) -> bool:
        return fight.planet in game.planets_of(self.player) and is_opening(game, fight, self.player)

    @step
    def resolve(self, game: Game) -> Next:
        fight = game.within(GroundCombatRound)
        return Place(player=self.player, kind=UnitKind.INFANTRY, system=fight.system, planet=fight.planet)


class JaceX(Hero):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(activated_systems(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        for system in activated_systems(game, self.player):
            game.systems[system].tokens.remove(self.player)
        return None


class ThunderboltM2(Deploy):
    card = CardId("zs_thunderbolt_m2")
    window = After(Place)
    price = 3, Currency.RESOURCES

    def applies(self, game: Game, drop: Place) -> bool:
        return drop.player == self.player and drop.kind is UnitKind.INFANTRY and game.find(OrbitalDrop) is not None

    @step
    def resolve(self, game: Game) -> Next:
        drop = game.within(Place)
        return Place(player=self.player, kind=UnitKind.MECH, system=drop.system, planet=drop.planet)
