"""Combat cards of our own making, of which the odds have never heard."""

from pathlib import Path

from data.ti4 import CATALOGUE, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.offering import Offering
from engine.core.procedure import step
from engine.core.text import Text
from engine.core.variants import GameSet
from engine.ti4.abilities import Ability
from engine.ti4.archetypes.fighting import is_engaged, is_opening
from engine.ti4.base.cards.technologies.warfare import AssaultCannon
from engine.ti4.editions import OFFERING
from engine.ti4.odds.models import Model
from engine.ti4.rules.combat import Combatants, CombatRound
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import AssignHits, Hits, MaySustain
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.units import Cause
from engine.ti4.sources import Technology, UnitAbility

CATALOGUE.add(Path(__file__).parent)

SKIRMISH = GameSet(id="skirmish", label=Text("Skirmish"), description=Text("Skirmish"))
WITH_SKIRMISH = Offering([*OFFERING.sets, SKIRMISH], OFFERING.options)
EDITION = WITH_SKIRMISH.read("skirmish")


class FirstHit(Ability, abstract=True):
    def applies(self, game, fight):
        return is_opening(game, fight, self.player)

    @step
    def resolve(self, game):
        fight = game.within(CombatRound)
        place = {"system": fight.system, "planet": fight.planet}
        hit = Hits(player=fight.opponent(self.player), by=self.player, count=1, cause=Cause.ABILITY, **place)
        return AssignHits(hits=[hit])


class Minefield(FirstHit, Technology):
    window = When(GroundCombatRound)


class Ram(FirstHit, Technology):
    window = When(SpaceCombatRound)
    optional = True


class GildedRam(Ram):
    trade_goods = 1


class FireShip(FirstHit, UnitAbility):
    window = When(SpaceCombatRound)
    odds = Model.SIMULATED

    def applies(self, game, fight):
        return super().applies(game, fight) and bool(self.units(game, fight.system))


class FirstFlush(Technology):
    @modifies
    def embolden(self, game, salvo: Salvo):
        fight = game.find(SpaceCombatRound)
        if salvo.player == self.player and fight and fight.number == 1:
            salvo.bonus += 10


class SiegeRam(AssaultCannon):
    def applies(self, game, fight):
        return is_opening(game, fight, self.player)


class HeavyCannon(AssaultCannon):
    pass


class Afterburner(Technology):
    window = When(CombatRound)
    lasts = CombatRound
    optional = True
    exhausts = True
    odds = Model.FOR_ONE_ROUND

    def applies(self, game, fight):
        return is_engaged(game, fight, self.player)

    @modifies
    def burn(self, game, salvo: Salvo):
        if salvo.player == self.player and salvo.cause is Cause.COMBAT:
            salvo.bonus += 4


class Bastion(UnitAbility):
    odds = Model.ASKED

    def on(self, game, planet):
        return [unit for unit in self.units(game) if planet and unit.planet == planet]

    @modifies
    def fight(self, game, side: Combatants):
        if side.player == self.player:
            side.units += self.on(game, side.planet)

    @modifies
    def shelter(self, game, salvo: Salvo):
        if salvo.player == self.player and salvo.cause is Cause.COMBAT and self.on(game, salvo.planet):
            for gun in salvo.guns:
                gun.bonus += 3 * (gun.unit.kind is UnitKind.INFANTRY)

    @modifies
    def pierce(self, game, sustain: MaySustain):
        if sustain.unit.owner != self.player and self.on(game, sustain.unit.planet):
            sustain.forbid()
