"""A planet changing hands."""

from data.ti3 import PlanetId
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.domain_counters import clear_counters
from engine.ti3.state import Feat, FeatKind, Game
from engine.ti3.timing import Event


class ControlChange(Event):
    """The card comes exhausted, and what anyone else has on the planet is destroyed."""

    player: Seat | None
    """None if the planet turns neutral."""
    planet: PlanetId
    former: Seat | None = None
    keeps_facility: bool = False

    @step
    def clear(self, game: Game) -> Next:
        self.former = game.planets[self.planet].owner
        others = [unit for unit in game.units_on(self.planet) if unit.owner != self.player]
        return destroy(others, Cause.CONQUEST, self.player)

    @step
    def hand_over(self, game: Game) -> None:
        card = game.planets[self.planet]
        card.owner, card.exhausted, card.taken_in = self.player, self.player is not None, game.round
        if card.facility and not self.keeps_facility:
            game.log(_("{facility} on {planet} is destroyed.", facility=card.facility, planet=self.planet))
            card.facility = None

        if self.player is None:
            game.log(_("{planet} is neutral again.", planet=self.planet))
            return

        clear_counters(game, self.planet)
        game.log(_("{player} takes control of {planet}.", player=self.player, planet=self.planet))
        game.feats.append(
            Feat(
                kind=FeatKind.PLANET_TAKEN,
                player=self.player,
                against=self.former,
                system=card.system,
                planet=self.planet,
            )
        )

    def occasion(self, timing: Timing) -> Text:
        return _("{planet} changes hands", planet=self.planet)
