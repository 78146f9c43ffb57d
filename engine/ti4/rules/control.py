"""Gaining and losing planets (rules 25.5 and 47)."""

from data.ti4 import PlanetId
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.rules.exploration import Explore
from engine.ti4.rules.roles import is_structure
from engine.ti4.rules.units import Destroy
from engine.ti4.state import NOWHERE, Game
from engine.ti4.timing import Event


def pass_on_legend(game: Game, planet: PlanetId, previous: Seat, player: Seat | None) -> None:
    """An exhausted ability card stays so (53.2b of reference 2.0)."""
    for legend in game.box.legends.values():
        if legend.planet == planet and legend.id in game.players[previous].exhausted:
            game.players[previous].exhausted.remove(legend.id)
            if player:
                game.players[player].exhausted.append(legend.id)


class GainControl(Event):
    """The planet arrives exhausted, and the structures of others on it are destroyed."""

    player: Seat
    planet: PlanetId
    previous: Seat | None
    readied: bool = False

    @classmethod
    def of(cls, game: Game, player: Seat, planet: PlanetId) -> "GainControl | None":
        """None if the player controls the planet already (47.2), or if it is another's and in no system."""
        card = game.planets[planet]
        if card.owner == player or (card.owner and card.system == NOWHERE):
            return None

        return cls(player=player, planet=planet, previous=card.owner)

    @step
    def take(self, game: Game) -> Next:
        card = game.planets[self.planet]
        card.owner, card.exhausted = self.player, not self.readied

        if self.previous:
            pass_on_legend(game, self.planet, self.previous, self.player)
            text = _(
                "{player} takes {planet} from {other}.", player=self.player, planet=self.planet, other=self.previous
            )
        else:
            text = _("{player} takes {planet}.", player=self.player, planet=self.planet)
        game.log(text)

        razed = [unit for unit in game.units_on(self.planet) if unit.owner != self.player and is_structure(game, unit)]
        return Destroy(units=razed, by=self.player, reason=_("the planet was taken")) if razed else None

    @step
    def explore(self, game: Game) -> Next:
        """A planet that nobody controlled (35.1 of reference 2.0)."""
        is_unexplored = self.previous is None and game.box.explorations
        return Explore(player=self.player, planet=self.planet) if is_unexplored else None

    def occasion(self, timing: Timing) -> Text:
        return _("{player} gains control of {planet}", player=self.player, planet=self.planet)
