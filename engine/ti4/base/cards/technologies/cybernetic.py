"""The yellow technologies."""

from collections import Counter
from typing import ClassVar

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Answer
from engine.core.text import _
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.garrisons import barracks, which_planets
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.planets import value_of
from engine.ti4.rules.production import Produce, Shop, Terms
from engine.ti4.rules.roles import is_ground_force, ships_in
from engine.ti4.rules.rolls import Roll, Tally
from engine.ti4.rules.units import DAMAGED, Cause, Stack, count_kinds, stacks, taken
from engine.ti4.sources import Technology
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic


class SarweenTools(Technology):
    @modifies
    def economize(self, game: Game, terms: Terms) -> None:
        if terms.production.player == self.player and terms.production.uses_production:
            terms.discount += 1


class GravitonLaserSystem(Technology):
    window = When(Roll)
    lasts = Roll
    optional = True
    exhausts = True
    odds = Model.BEFORE_CANNONS

    def applies(self, game: Game, roll: Roll) -> bool:
        """It makes a difference only against a fleet that has both fighters and other ships."""
        if roll.player != self.player or roll.cause is not Cause.SPACE_CANNON or roll.planet:
            return False

        kinds = {ship.kind for ship in ships_in(game, roll.system, roll.target)}
        return UnitKind.FIGHTER in kinds and len(kinds) > 1

    @modifies
    def pick_out_large_ships(self, game: Game, tally: Tally) -> None:
        if tally.roll.player == self.player:
            tally.spare_fighters = tally.hits


class TransitDiodes(Technology):
    """Command tokens hold nobody back, since this is no movement."""

    window = When(Turn)
    optional = True
    exhausts = True

    most: ClassVar[int] = 4

    def travellers(self, game: Game) -> list[Unit]:
        """The ground forces that have another planet to go to."""
        planets = set(barracks(game, self.player))
        return [unit for unit in game.units_of(self.player) if is_ground_force(game, unit) and planets - {unit.planet}]

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and bool(self.travellers(game))

    @step
    def resolve(self, game: Game) -> Next:
        troops = taken(game, self.ask(self._which_troops(game)))
        if not troops:
            return None

        places = self._ask_places(game, troops)
        origins = list(dict.fromkeys(unit.planet or unit.system for unit in troops))
        game.log(
            _("{player} takes {units} out of {system}.", player=self.player, units=count_kinds(troops), system=origins)
        )

        for unit in troops:
            unit.system, unit.planet = game.planets[places[unit.id]].system, places[unit.id]

        for planet in dict.fromkeys(places.values()):
            units = count_kinds(unit for unit in troops if unit.planet == planet)
            game.log(_("{player} places {units} at {where}.", player=self.player, units=units, where=planet))
        return None

    def _ask_places(self, game: Game, troops: list[Unit]) -> dict[UnitId, PlanetId]:
        """Units that differ are shared out one sort after another."""
        sorts: dict[str, list[UnitId]] = {}
        for unit in troops:
            sorts.setdefault(f"{unit.kind}/{DAMAGED}" if unit.damaged else unit.kind.value, []).append(unit.id)

        places: dict[UnitId, PlanetId] = {}
        for sort, alike in sorts.items():
            question = which_planets(game, self.player, barracks(game, self.player), len(alike), sort)
            question.about = (sort,) if len(sorts) > 1 else ()
            places |= zip(alike, Counter(self.ask(question)).elements(), strict=True)

        return places

    def _which_troops(self, game: Game) -> Allocate[Stack]:
        """The suggestion takes half of the largest garrison."""
        options = sorted(stacks(self.travellers(game)), key=lambda option: -option.most)
        suggestion: Answer = {option.id: min(self.most, max(1, option.most // 2)) for option in options[:1]}
        return Allocate(
            seat=self.player,
            topic=Topic.RELOCATE,
            prompt=_("Choose up to {most} ground forces to relocate", most=self.most),
            rule=Rule.GROUND_FORCES,
            options=options,
            most=self.most,
            suggestion=suggestion,
        )


class IntegratedEconomy(Technology):
    """The units are paid for, and Sarween Tools takes nothing off (FAQ). Ships go into the space above the planet."""

    window = After(GainControl)
    optional = True
    needs = Stake.GOODS | Stake.PLANETS

    def production(self, game: Game, gain: GainControl) -> Produce:
        system, budget = game.planets[gain.planet].system, value_of(game, gain.planet).resources
        return Produce(player=self.player, system=system, budget=budget, planets=[gain.planet])

    def applies(self, game: Game, gain: GainControl) -> bool:
        return gain.player == self.player and bool(Shop(game, self.production(game, gain)).options())

    @step
    def resolve(self, game: Game) -> Next:
        return self.production(game, game.within(GainControl))
