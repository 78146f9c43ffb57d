"""The latest omega printings of the base game's technologies."""

from collections import Counter

from data.ti4 import Anomaly, CardId, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.fighting import is_opening
from engine.ti4.archetypes.garrisons import barracks
from engine.ti4.base.factions.creuss import PlaceWormhole
from engine.ti4.odds.models import Model
from engine.ti4.rules.bombardment import BombardmentHasEffect
from engine.ti4.rules.fine_points import AskFinePoints
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import AssignHits, Hits
from engine.ti4.rules.placement import Place
from engine.ti4.rules.planets import exhaust
from engine.ti4.rules.production import Produce
from engine.ti4.rules.roles import is_structure, patrolled
from engine.ti4.rules.rolls import Roll, Tally
from engine.ti4.rules.routes import Mobility
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.units import DAMAGED, Cause, SheetInUse, stacks
from engine.ti4.sources import Technology
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

SUPERNOVA_PRODUCTION = 5


class X89Omega(Technology):
    card = CardId("x_89_bacterial_weapon")
    window = After(Roll)
    at_once = True
    odds = Model.ASKED

    @modifies
    def double_the_hits(self, game: Game, tally: Tally) -> None:
        roll = tally.roll
        if roll.player == self.player and roll.planet and roll.cause in (Cause.BOMBARDMENT, Cause.COMBAT):
            tally.hits += sum(die.hits for die in roll.dice)

    @modifies
    def bomb_empty_planets(self, game: Game, bombardment: BombardmentHasEffect) -> None:
        card = game.planets[bombardment.planet]
        if bombardment.player == self.player and card.owner not in (None, self.player) and not card.exhausted:
            bombardment.allow()

    def applies(self, game: Game, roll: Roll) -> bool:
        is_own = roll.player == self.player and roll.cause is Cause.BOMBARDMENT
        return is_own and roll.planet is not None and not game.planets[roll.planet].exhausted

    @step
    def resolve(self, game: Game) -> Next:
        exhaust(game, filter(None, [game.within(Roll).planet]))
        return None


class MagenGarrison(Technology):
    """A structure in space gets its infantry in space."""

    card = CardId("magen_defense_grid")
    window = After(Activation)
    precedes = True

    def structures(self, game: Game, system: Position) -> list[Unit]:
        return [unit for unit in game.units_in(system, self.player) if is_structure(game, unit)]

    def applies(self, game: Game, activation: Activation) -> bool:
        return bool(self.structures(game, activation.system))

    @step
    def resolve(self, game: Game) -> Next:
        system = game.within(Activation).system
        places = Counter(structure.planet for structure in self.structures(game, system))
        return [
            Place(player=self.player, kind=UnitKind.INFANTRY, system=system, planet=planet, count=count)
            for planet, count in places.items()
        ]


class MagenFirstStrike(Technology):
    """Only the unit that is chosen can sustain the hit."""

    card = MagenGarrison.card
    window = When(GroundCombatRound)
    harms = Stake.TIME
    odds = Model.HITS_A_TROOP

    def applies(self, game: Game, fight: GroundCombatRound) -> bool:
        assert fight.planet
        is_fortified = any(is_structure(game, unit) for unit in game.units_on(fight.planet, self.player))
        return is_fortified and is_opening(game, fight, self.player)

    @step
    def resolve(self, game: Game) -> Next:
        fight = game.within(GroundCombatRound)
        opponent = fight.opponent(self.player)
        troops = stacks(fight.forces(game, opponent), with_place=False)
        wounded_first = sorted(troops, key=lambda option: DAMAGED not in option.parts)
        target = self.choose_option(_("Choose the ground force that is hit"), wounded_first).units[0]

        hit = Hits(
            player=opponent,
            by=self.player,
            count=1,
            cause=Cause.ABILITY,
            system=fight.system,
            planet=fight.planet,
            only=[target],
        )
        return AssignHits(hits=[hit])


class WormholeGeneratorOmega(PlaceWormhole, Technology):
    card = CardId("wormhole_generator")
    window = ACTION
    exhausts = True


class MagmusReactorOmega(Technology):
    """The supernova's production is lent to one of the player's units there."""

    card = CardId("magmus_reactor")
    odds = Model.NO_BEARING

    @modifies
    def enter_supernovas(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.enters.add(Anomaly.SUPERNOVA)

    @modifies
    def tap_the_star(self, game: Game, in_use: SheetInUse) -> None:
        unit, sheet = in_use.unit, in_use.sheet
        if unit.owner != self.player or Anomaly.SUPERNOVA not in game.systems[unit.system].tile.anomalies:
            return

        if game.units_in(unit.system, self.player)[:1] == [unit]:
            in_use.sheet = sheet.model_copy(update={"production": (sheet.production or 0) + SUPERNOVA_PRODUCTION})


class YinSpinnerOmega(Technology):
    """The two infantry stay together."""

    card = CardId("yin_spinner")
    window = After(Produce)

    def applies(self, game: Game, production: Produce) -> bool:
        return production.player == self.player

    @step
    def resolve(self, game: Game) -> Next:
        here = game.planets_in(game.within(Produce).system)
        planets = sorted(barracks(game, self.player), key=lambda planet: planet not in here)
        places = [(planet, game.planets[planet].system) for planet in planets]

        options: list[Option[tuple[PlanetId | None, Position]]] = [Option(place[0], place) for place in places]
        options += [Option(system, (None, system)) for system in sorted(patrolled(game, self.player))]
        planet, system = self.choose_option(_("Choose where the infantry go"), options, topic=Topic.PLACE)

        question = Choose(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.card,),
            prompt=_("Take what {card} offers", card=self.card),
            rule=Rule.ABILITIES,
            options=[Option(str(count), count, _("{units}", units={UnitKind.INFANTRY: count})) for count in (2, 1)],
            decline=_("Do without"),
            suggestion={"2": 1},
        )
        counts = self.ask(question) if AskFinePoints.given_by(game, self.player) else question.read(question.suggest())
        return [
            Place(player=self.player, kind=UnitKind.INFANTRY, system=system, planet=planet, count=n) for n in counts
        ]
