"""The green technologies."""

from data.ti4 import CardId, PlanetId, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, Procedure, step
from engine.core.text import _
from engine.ti4.odds.models import Model
from engine.ti4.rules.bombardment import bombers, garrison
from engine.ti4.rules.fine_points import accepts
from engine.ti4.rules.ground_combat import GroundCombat
from engine.ti4.rules.placement import Place
from engine.ti4.rules.status_phase import Income
from engine.ti4.rules.units import Destroy
from engine.ti4.sources import Technology
from engine.ti4.state import Game


class NeuralMotivator(Technology):
    @modifies
    def draw_more(self, game: Game, income: Income) -> None:
        if income.player == self.player:
            income.action_cards += 1


class DacxiveAnimators(Technology):
    """Hardly anyone declines the infantry, so that is a fine point, and the table does not wait for an answer."""

    window = After(GroundCombat)
    odds = Model.NO_BEARING

    def applies(self, game: Game, combat: GroundCombat) -> bool:
        return combat.winner == self.player

    @step
    def resolve(self, game: Game) -> Next:
        if not accepts(self, game, self.player, self.card, _("{units}", units={UnitKind.INFANTRY: 1})):
            return None

        planet = game.within(GroundCombat).planet
        assert planet
        return Place.on(game, self.player, UnitKind.INFANTRY, planet)


class HyperMetabolism(Technology):
    @modifies
    def gain_more(self, game: Game, income: Income) -> None:
        if income.player == self.player:
            income.tokens += 1


class X89BacterialWeapon(Technology):
    """It is no bombardment, so no shield stops it. It cannot be turned on one's own planets (FAQ)."""

    card = CardId("x_89_bacterial_weapon")
    window = ACTION
    exhausts = True

    def targets(self, game: Game) -> list[PlanetId]:
        planets = [
            planet
            for planet, card in game.planets.items()
            if garrison(game, planet, self.player) and bombers(game, self.player, card.system)
        ]
        return sorted(planets, key=lambda planet: -len(garrison(game, planet, self.player)))

    def applies(self, game: Game, turn: Procedure) -> bool:
        return bool(self.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        planet = self.choose(_("Choose the planet"), self.targets(game))
        game.log(_("{player} poisons {planet}.", player=self.player, planet=planet))
        return Destroy(units=garrison(game, planet, self.player), by=self.player)
