"""Leaders that bring more units than were paid for, or new ones for those that have fallen."""

from abc import abstractmethod
from typing import ClassVar

from data.ti4 import UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.stances import Stance
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.question import Option
from engine.core.text import _
from engine.ti4.leaders import Agent, Commander
from engine.ti4.rules.fine_points import accepts
from engine.ti4.rules.placement import Place
from engine.ti4.rules.production import Terms
from engine.ti4.rules.units import Destroy
from engine.ti4.state import Game, Unit

REPLACEMENTS = 2


class OneMore(Commander, abstract=True):
    kind: ClassVar[UnitKind]

    @modifies
    def throw_in(self, game: Game, terms: Terms) -> None:
        if terms.production.player == self.player:
            terms.extras[self.kind] += 1


class Replacements(Agent, abstract=True):
    """The units go to whoever has suffered the loss."""

    window = After(Destroy)
    advice = Advice.ASK

    @abstractmethod
    def kinds_for(self, game: Game, fallen: Unit) -> list[UnitKind]:
        """What may take the place of a unit."""

    def placements(self, game: Game, destruction: Destroy) -> dict[str, Place]:
        placements = {}
        for unit in sorted(destruction.units, key=lambda unit: unit.owner != self.player):
            for kind in self.kinds_for(game, unit) if unit.owner in game.seats else ():
                planet = unit.planet if kind is UnitKind.INFANTRY else None
                placements[f"{kind}/{planet or unit.system}/{unit.owner}"] = Place(
                    player=unit.owner, kind=kind, system=unit.system, planet=planet, count=REPLACEMENTS
                )

        return placements

    def applies(self, game: Game, destruction: Destroy) -> bool:
        """An order to use it at the first chance is never taken to mean the losses of another player."""
        bereaved = {unit.owner for unit in destruction.units if unit.owner in game.seats and self.kinds_for(game, unit)}
        if self.player in bereaved or not bereaved:
            return bool(bereaved)

        return not any(stance.uses(game, self, destruction) for stance in Stance.given_by(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        placements = self.placements(game, game.within(Destroy))
        options = [Option(name, name) for name in placements]
        placement = placements[self.choose_option(_("Choose the units that are placed"), options)]

        gain = _("{units}", units={placement.kind.value: REPLACEMENTS})
        return placement if accepts(self, game, placement.player, self.card, gain) else None
