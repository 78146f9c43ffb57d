"""Warfare technologies."""

from pydantic import Field

from data.ti3 import CardId, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option
from engine.core.text import _
from engine.ti3.rules.battle import Battle, Cause, Combatants
from engine.ti3.rules.bombardment import MayBombard
from engine.ti3.rules.invasion import Invasion
from engine.ti3.rules.landings import Landings
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.space_battle import Preliminaries
from engine.ti3.rules.units import TROOPS, Sheet, ids_of, of_kind, ships_in, still_there
from engine.ti3.sources import Technology
from engine.ti3.state import Game, UnitId
from engine.ti3.topics import Topic


class HylarVAssaultLaser(Technology):
    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.unit.kind in (UnitKind.CRUISER, UnitKind.DESTROYER):
            power.bonus += 1


class DeepSpaceCannon(Technology):
    @modifies
    def extend(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.PDS:
            sheet.reach = 1


class WarSunTechnology(Technology):
    @modifies
    def unlock(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.WAR_SUN:
            sheet.buildable = True


class MagenDefenseGrid(Technology):
    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and (power.unit.kind is UnitKind.PDS or self._is_sheltered(game, power)):
            power.bonus += 1

    def _is_sheltered(self, game: Game, power: Firepower) -> bool:
        if power.cause is not Cause.INVASION or power.unit.kind not in TROOPS or not power.planet:
            return False

        cannons = of_kind(game.units_on(power.planet, self.player), UnitKind.PDS)
        return bool(cannons) and game.within(Battle).defender == self.player


class AssaultCannon(Technology):
    @modifies
    def fire_first(self, game: Game, before: Preliminaries) -> None:
        dreadnoughts = of_kind(ships_in(game, before.system, self.player), UnitKind.DREADNOUGHT)
        before.add_volley(self.card, self.player, dreadnoughts)


class GravitonNegator(Technology):
    @modifies
    def pierce(self, game: Game, terms: MayBombard) -> None:
        if terms.ship.owner == self.player:
            terms.shielded = False


class GravitonNegatorFighters(Technology):
    """A fighter joins one invasion of an activation. It stays in space, and so takes no planet."""

    card = CardId("graviton_negator")
    window = When(Invasion)
    optional = True
    lasts = Landings

    planet: PlanetId | None = None
    fighters: list[UnitId] = Field(default_factory=list)

    def applies(self, game: Game, invasion: Invasion) -> bool:
        is_attacking = invasion.attacker == self.player and game.find(Landings) is not None
        return is_attacking and invasion.is_contested(game) and bool(self._idle(game, invasion))

    @step
    def aim(self, game: Game) -> Next:
        invasion = game.within(Invasion)
        idle, fighter = self._idle(game, invasion), UnitKind.FIGHTER
        question = Allocate(
            seat=self.player,
            topic=Topic.LAND,
            prompt=_("How many fighters join the invasion of {planet}?", planet=invasion.planet),
            rule=Rule.INVASION,
            options=[Option(fighter.value, fighter, most=len(idle))],
            suggestion={fighter.value: len(idle)},
        )
        self.planet, self.fighters = invasion.planet, idle[: self.ask(question)[fighter]]
        return None

    @modifies
    def join(self, game: Game, combatants: Combatants) -> None:
        if combatants.player == self.player and combatants.planet == self.planet:
            combatants.units += still_there(game, self.fighters)

    def _idle(self, game: Game, invasion: Invasion) -> list[UnitId]:
        busy = {fighter for earlier in self.in_force(game) for fighter in earlier.fighters}
        fighters = of_kind(ships_in(game, invasion.system, self.player), UnitKind.FIGHTER)
        return [fighter for fighter in ids_of(fighters) if fighter not in busy]
