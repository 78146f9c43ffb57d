"""Action cards for battles and invasions."""

from itertools import islice

from data.ti4 import PlanetId, Rule, Shots, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, Refusal
from engine.core.text import _, _n
from engine.ti4.archetypes.garrisons import barracks
from engine.ti4.base.cards.actions.combat import raging_space_combat
from engine.ti4.rules.bombardment import garrison
from engine.ti4.rules.hits import AssignHits, Hits, SustainDamage
from engine.ti4.rules.invasion import Invasion, Landing
from engine.ti4.rules.relocation import relocate
from engine.ti4.rules.roles import is_trooper, large_ships
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.space_combat import SpaceCombat
from engine.ti4.rules.units import Cause, SheetInUse, Stack, sheet_of, stacks, still_there
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game
from engine.ti4.topics import Topic

HITS_REFLECTED = 2


class Blitz(ActionCard):
    window = When(Invasion)
    advice = Advice.PLAY
    lasts = Invasion

    def applies(self, game: Game, invasion: Invasion) -> bool:
        ships = large_ships(game, game.units_in(invasion.system, self.player))
        is_defended = any(garrison(game, planet, self.player) for planet in game.planets_in(invasion.system))
        return invasion.player == self.player and is_defended and not all(sheet_of(game, s).bombardment for s in ships)

    @modifies
    def arm(self, game: Game, in_use: SheetInUse) -> None:
        unit, sheet = in_use.unit, in_use.sheet
        is_here = unit.owner == self.player and unit.system == game.active_system
        if is_here and sheet.is_ship and unit.kind is not UnitKind.FIGHTER and not sheet.bombardment:
            in_use.sheet = sheet.model_copy(update={"bombardment": Shots(hits_on=6, dice=1)})


class GhostSquad(ActionCard):
    window = After(Landing)
    ambush = True

    def marches(self, game: Game) -> list[Option[tuple[Stack, PlanetId]]]:
        planets = game.planets_in(game.within(Landing).system, self.player)
        troops = [unit for planet in planets for unit in game.units_on(planet, self.player) if is_trooper(game, unit)]
        return [
            Option(
                f"{alike.id}/{goal}",
                (alike.value, goal),
                _("{units} to {planet}", units=alike.id, planet=goal),
                most=alike.most,
            )
            for alike in stacks(troops, with_place=False)
            for goal in barracks(game, self.player)
            if goal in planets and goal not in alike.parts
        ]

    def applies(self, game: Game, landing: Landing) -> bool:
        is_invaded = any(game.planets[planet].owner == self.player for planet in landing.committed)
        return landing.player != self.player and is_invaded and bool(self.marches(game))

    @step
    def resolve(self, game: Game) -> Next:
        """The suggestion gathers all on the best planet that is invaded."""

        def too_much(chosen: dict[tuple[Stack, PlanetId], int]) -> Refusal | None:
            for stack, _goal in chosen:
                if sum(count for (other, _goal), count in chosen.items() if other == stack) > len(stack.units):
                    reason = _("You have only {units} here.", units={stack.kind.value: len(stack.units)})
                    return Refusal(reason, Rule.GROUND_FORCES)

            return None

        options = self.marches(game)
        invaded = [planet for planet in barracks(game, self.player) if planet in game.within(Landing).committed]
        chosen = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.SHIFT_INFANTRY,
                prompt=_("Move ground forces between your planets"),
                rule=Rule.GROUND_FORCES,
                options=options,
                decline=_("Move nothing"),
                too_much=too_much,
                suggestion={option.id: option.most for option in options if option.value[1] in invaded[:1]},
            )
        )

        waiting = {stack: iter(stack.units) for stack, _goal in chosen}
        for (stack, goal), count in chosen.items():
            relocate(game, still_there(game, islice(waiting[stack], count)), goal)

        return None


class ReflectiveShielding(ActionCard):
    """It is played before a Direct Hit could destroy the ship."""

    window = When(SustainDamage)
    advice = Advice.PLAY
    later = After(SustainDamage)

    def applies(self, game: Game, damage: SustainDamage) -> bool:
        combat = raging_space_combat(game, self.player)
        return combat is not None and any(ship.id in damage.units for ship in combat.forces(game, self.player))

    def follow_up(self, game: Game) -> Next:
        combat = game.within(SpaceCombat)
        game.log(
            _n("{player} scores {count} hit.", "{player} scores {count} hits.", HITS_REFLECTED, player=self.player)
        )

        opponent = combat.opponent(self.player)
        hits = Hits(player=opponent, by=self.player, count=HITS_REFLECTED, cause=Cause.ABILITY, system=combat.system)
        return game.within(AssignHits).add(game, hits)


class ScrambleFrequency(ActionCard):
    window = After(Roll)

    def applies(self, game: Game, roll: Roll) -> bool:
        is_unit_ability = roll.cause in (Cause.BOMBARDMENT, Cause.SPACE_CANNON, Cause.ANTI_FIGHTER_BARRAGE)
        return roll.player != self.player and is_unit_ability

    @step
    def resolve(self, game: Game) -> Next:
        roll = game.within(Roll)
        roll.reroll(game, roll.dice)
        return None
