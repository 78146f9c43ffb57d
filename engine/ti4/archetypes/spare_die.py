"""Abilities that give a roll one more die, where a bombardment counts as one roll."""

from data.ti4 import PlanetId
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.odds.models import Model
from engine.ti4.rules.bombardment import Bombardment
from engine.ti4.rules.invasion import Invasion
from engine.ti4.rules.rolls import Roll, Salvo
from engine.ti4.sources import Costed
from engine.ti4.state import Game


class SpareDieTarget(Costed, abstract=True):
    """A bombardment of several planets gets one more die in all, and its planet is named before any is rolled (FAQ)."""

    window = When(Roll)
    lasts = Invasion
    quiet = True
    odds = Model.NO_BEARING

    planet: PlanetId | None = None

    def applies(self, game: Game, roll: Roll) -> bool:
        bombardment = game.find(Bombardment)
        planets = bombardment.planets if bombardment and roll.player == self.player else []
        return len(planets) > 1 and roll.planet == planets[0]

    @step
    def aim(self, game: Game) -> Next:
        self.planet = self.choose(_("Choose the planet for the extra die"), game.within(Bombardment).planets)
        return None

    @modifies
    def withhold_die(self, game: Game, salvo: Salvo) -> None:
        if game.find(Bombardment) and salvo.player == self.player and salvo.planet != self.planet:
            salvo.extra_dice -= 1
