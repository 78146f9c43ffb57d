"""The Yin Brotherhood."""

from data.ti3 import PLANETS, PlanetId, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti3.abilities import Ability
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.casualties import Casualties
from engine.ti3.rules.combat_round import SpaceRound
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.geography import PlanetValue, unexhausted
from engine.ti3.rules.invasion import Invasion
from engine.ti3.rules.rolls import Die, Throw
from engine.ti3.rules.units import RANK, Groups, enemy_ships_in, of_kind, reinforce, ships_in, troops_on
from engine.ti3.sources import Aimed, RaceAbility
from engine.ti3.state import Game, Unit
from engine.ti3.topics import Topic


def _defenders(game: Game, invasion: Invasion) -> list[Unit]:
    """The cheapest first."""
    troops = [unit for unit in troops_on(game, invasion.planet) if unit.owner != invasion.attacker]
    return sorted(troops, key=lambda unit: RANK[unit.kind])


class Converting(Ability, abstract=True):
    """It cannot hurt, so nobody is asked."""

    window = When(Invasion)
    quiet = True

    def applies(self, game: Game, invasion: Invasion) -> bool:
        return invasion.attacker == self.player and bool(_defenders(game, invasion))

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Invasion).count_forces(game)
        return Sermon(player=self.player, purpose=self.card, dice=[Die(needs=5)])


class Sermon(Throw):
    def outcome(self, game: Game) -> Next:
        if not self.hits:
            return None

        invasion = game.within(Invasion)
        reinforce(game, self.player, UnitKind.GROUND_FORCE, invasion.planet)
        return destroy(_defenders(game, invasion)[:1], Cause.ABILITY, self.player)


class YinConversion(Converting, RaceAbility):
    pass


class YinMartyrs(RaceAbility):
    window = When(SpaceRound)
    optional = True

    def applies(self, game: Game, combat: SpaceRound) -> bool:
        return combat.number == 2 and self.player in combat.sides and bool(self._martyrs(game, combat))

    @step
    def resolve(self, game: Game) -> Next:
        combat = game.within(SpaceRound)
        martyrs, enemies = self._martyrs(game, combat), Groups(game, enemy_ships_in(game, combat.system, self.player))
        martyr = martyrs[self.choose(_("Give up which ship?"), martyrs)][0]
        victim = enemies[self.choose(_("Hit which ship?"), reversed(enemies), topic=Topic.FIRE)][0]
        hit = Casualties(
            player=victim.owner, by=self.player, hits=1, cause=Cause.ABILITY, system=combat.system, among=[victim.id]
        )
        return [*destroy([martyr]), hit]

    def _martyrs(self, game: Game, combat: SpaceRound) -> Groups:
        return Groups(game, of_kind(ships_in(game, combat.system, self.player), UnitKind.DESTROYER, UnitKind.CRUISER))


class YinReversal(Aimed, RaceAbility):
    once_a_round = True
    lasts = GameRound
    prompt = _("Choose a planet")

    def targets(self, game: Game) -> list[PlanetId]:
        """Those that gain most resources first."""
        return sorted(
            unexhausted(game, self.player), key=lambda each: PLANETS[each].resources - PLANETS[each].influence
        )

    @modifies
    def reverse(self, game: Game, value: PlanetValue) -> None:
        if value.planet == self.target:
            value.resources, value.influence = value.influence, value.resources
