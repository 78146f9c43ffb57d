"""The Winnu."""

from data.ti4 import CardId, PlanetId, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.archetypes.card_swap import CardSwap
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import BASIC_WORMHOLES, Chart
from engine.ti4.rules.combat import combatants
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.invasion import CustodiansPrice
from engine.ti4.rules.placement import Place, sites
from engine.ti4.rules.planets import PlanetValue, readied_planets, value_of
from engine.ti4.rules.production import Produce
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.units import Cause, still_there
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import MECATOL_REX, Game


class BloodTies(FactionAbility):
    odds = Model.NO_BEARING

    @modifies
    def waive_price(self, game: Game, price: CustodiansPrice) -> None:
        if price.player == self.player:
            price.influence = 0


class RexRegained(FactionAbility):
    """Remembers, for the rest of a tactical action, that it has won Mecatol Rex."""

    card = CardId("reclamation")
    window = After(GainControl)
    quiet = True
    lasts = TacticalAction

    def applies(self, game: Game, gain: GainControl) -> bool:
        return gain.player == self.player and gain.planet == MECATOL_REX and game.find(TacticalAction) is not None


class Reclamation(FactionAbility):
    window = After(TacticalAction)
    optional = True

    def structures(self, game: Game) -> list[UnitKind]:
        return [kind for kind in (UnitKind.PDS, UnitKind.SPACE_DOCK) if MECATOL_REX in sites(game, self.player, kind)]

    def applies(self, game: Game, action: TacticalAction) -> bool:
        return bool(RexRegained.in_force(game) and self.structures(game))

    @step
    def resolve(self, game: Game) -> Next:
        return [Place.on(game, self.player, kind, MECATOL_REX) for kind in self.structures(game)]


class Acquiescence(CardSwap, Note):
    ambush = True

    def partners(self, game: Game) -> list[Seat]:
        return [self.owner]


class LazaxGateFolding(Technology):
    """The wormholes are there for everyone, and whether or not the card is exhausted."""

    window = ACTION
    exhausts = True

    def applies(self, game: Game, turn: Turn) -> bool:
        return MECATOL_REX in sites(game, self.player, UnitKind.INFANTRY)

    @step
    def resolve(self, game: Game) -> Next:
        return Place.on(game, self.player, UnitKind.INFANTRY, MECATOL_REX)

    @modifies
    def fold(self, game: Game, chart: Chart) -> None:
        rex = game.planets[MECATOL_REX]
        if game.active_system and game.active_player == self.player and rex.owner != self.player:
            chart.wormholes.setdefault(rex.system, set()).update(BASIC_WORMHOLES)


class HegemonicTradePolicy(Technology):
    window = When(Produce)
    optional = True
    exhausts = True
    lasts = Produce

    planet: PlanetId | None = None

    def targets(self, game: Game, production: Produce) -> list[PlanetId]:
        """The planets whose swap gives more to pay with, or a dock more production. The largest gain comes first."""
        yards = [unit.planet for unit in still_there(game, production.producers) if unit.planet]
        values = [value_of(game, planet) for planet in dict.fromkeys([*yards, *readied_planets(game, self.player)])]

        values.sort(key=lambda value: value.resources - value.influence)
        return [value.planet for value in values if value.influence > value.resources]

    def applies(self, game: Game, production: Produce) -> bool:
        return production.player == self.player and production.uses_production and bool(self.targets(game, production))

    @step
    def aim(self, game: Game) -> Next:
        self.planet = self.choose(_("Choose the planet"), self.targets(game, game.within(Produce)))
        game.log(_("{planet} swaps its resources and its influence.", planet=self.planet))
        return None

    @modifies
    def swap(self, game: Game, value: PlanetValue) -> None:
        if value.planet == self.planet:
            value.resources, value.influence = value.influence, value.resources


class SalaiSaiCorian(UnitAbility):
    odds = Model.ASKED

    @modifies
    def match(self, game: Game, salvo: Salvo) -> None:
        for gun in salvo.guns:
            if salvo.cause is Cause.COMBAT and self.is_this(gun.unit):
                enemies = combatants(game, salvo.target, salvo.system)
                gun.dice += sum(enemy.kind is not UnitKind.FIGHTER for enemy in enemies)
