"""Agents that give one unit another die for a round of combat."""

from data.ti4 import UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, step
from engine.core.question import Option, Seat
from engine.core.text import _
from engine.ti4.leaders import Agent
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.rolls import Salvo, salvo
from engine.ti4.rules.units import Cause
from engine.ti4.state import Game


class ExtraDie(Agent, abstract=True):
    """It can be used in the combats of others as well."""

    lasts = CombatRound
    advice = Advice.ASK

    favoured: tuple[UnitKind, Seat] | None = None

    def applies(self, game: Game, fight: CombatRound) -> bool:
        return fight.both_remain(game)

    @step
    def aim(self, game: Game) -> Next:
        fight = game.within(CombatRound)
        units = []
        for side in sorted(fight.sides, key=lambda side: side != self.player):
            dice = salvo(game, fight.forces(game, side), fight.opponent(side), Cause.COMBAT, fight.system, fight.planet)
            units += [(gun.unit.kind, side) for gun in dice.best_first]

        options = [Option("/".join(unit), unit) for unit in dict.fromkeys(units)]
        best = options[0].id if options else None
        self.favoured = kind, side = self.choose_option(_("Choose the unit that rolls another die"), options, best=best)

        game.log(_("{player} gets another die for {units}.", player=side, units={kind.value: 1}))
        return None

    @modifies
    def add_die(self, game: Game, dice: Salvo) -> None:
        alike = [gun for gun in dice.guns if (gun.unit.kind, gun.unit.owner) == self.favoured]
        if alike and dice.cause is Cause.COMBAT:
            alike[0].dice += 1
