"""Action cards that help or hinder an invasion."""

from collections import Counter

from data.ti4 import PlanetId, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.abilities import Ability
from engine.ti4.archetypes.aiming import Aimed, best_first
from engine.ti4.odds.models import Model
from engine.ti4.rules.bombardment import HasShield, bombers, garrison, may_bombard
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.fine_points import is_offered_anyway
from engine.ti4.rules.invasion import Invasion, Landing
from engine.ti4.rules.placement import Place, can_supply
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.roles import is_structure
from engine.ti4.rules.rolls import Reroll, Roll, Salvo
from engine.ti4.rules.space_cannon import Battery
from engine.ti4.rules.units import Cause, count_kinds, lose, sheets_of, still_there
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game, Unit


class Bunker(ActionCard):
    window = When(Invasion)
    advice = Advice.PLAY
    ambush = True
    lasts = Invasion
    odds = Model.ASKED

    def applies(self, game: Game, invasion: Invasion) -> bool:
        return bool(bombers(game, invasion.player, invasion.system)) and any(
            garrison(game, planet, invasion.player) and may_bombard(game, invasion.player, planet)
            for planet in game.planets_in(invasion.system, self.player)
        )

    @modifies
    def take_cover(self, game: Game, salvo: Salvo) -> None:
        if salvo.cause is Cause.BOMBARDMENT and salvo.target == self.player:
            salvo.bonus -= 4


class Disable(ActionCard):
    window = When(Invasion)
    advice = Advice.PLAY
    lasts = Invasion
    odds = Model.ASKED

    def is_disabled(self, unit: Unit) -> bool:
        return unit.kind is UnitKind.PDS and unit.owner != self.player

    def applies(self, game: Game, invasion: Invasion) -> bool:
        return invasion.player == self.player and any(map(self.is_disabled, game.units_in(invasion.system)))

    @modifies
    def lower_shields(self, game: Game, shield: HasShield) -> None:
        if self.is_disabled(shield.unit):
            shield.forbid()

    @modifies
    def spike_cannons(self, game: Game, battery: Battery) -> None:
        battery.units = [unit for unit in battery.units if not self.is_disabled(unit)]


class Parley(Aimed):
    window = After(Landing)
    advice = Advice.PLAY
    ambush = True
    prompt = _("Choose the planet whose invaders go back")

    def targets(self, game: Game) -> list[PlanetId]:
        landing = game.within(Landing)
        planets = [
            planet for planet in landing.committed if game.planets[planet].owner == self.player != landing.player
        ]
        return best_first(planets, lambda planet: len(landing.committed[planet]))

    def affect(self, game: Game, planet: PlanetId) -> Next:
        landing = game.within(Landing)
        invaders = still_there(game, landing.committed.pop(planet))
        for unit in invaders:
            unit.planet = None

        game.within(Invasion).landed_on.remove(planet)
        game.log(_("{player} takes {units} back into space.", player=landing.player, units=count_kinds(invaders)))
        return None


class FireTeam(ActionCard):
    window = After(Roll)
    advice = Advice.PLAY

    def applies(self, game: Game, roll: Roll) -> bool:
        is_ground_combat = roll.cause is Cause.COMBAT and roll.planet is not None
        has_troops = any(sheets_of(game, roll.player)[die.kind].is_ground_force for die in roll.dice)
        is_own = roll.player == self.player and is_ground_combat and has_troops
        return is_own and (bool(roll.misses) or is_offered_anyway(game, self, roll))

    @step
    def resolve(self, game: Game) -> Next:
        return Reroll(player=self.player)


class Takeover(Ability, abstract=True):
    """The structures on a planet that the player gains are replaced with their own."""

    window = When(GainControl)

    def spoils(self, game: Game, planet: PlanetId) -> list[Unit]:
        structures = [unit for unit in game.units_on(planet) if is_structure(game, unit) and unit.owner != self.player]
        return [unit for unit in structures if can_supply(game, self.player, unit.kind)]

    def applies(self, game: Game, conquest: GainControl) -> bool:
        return conquest.player == self.player and bool(self.spoils(game, conquest.planet))

    @step
    def resolve(self, game: Game) -> Next:
        planet = game.within(GainControl).planet
        spoils = self.spoils(game, planet)
        lose(game, spoils, card_at_work(game))

        kinds = Counter(unit.kind for unit in spoils)
        return [Place.on(game, self.player, kind, planet, count) for kind, count in kinds.items()]


class Infiltrate(Takeover, ActionCard):
    pass
