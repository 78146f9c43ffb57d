"""Action cards that are played in a combat."""

from dataclasses import dataclass

from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.abilities import After, Permission, When, modifies, settle
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.hits import SustainDamage
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.units import Cause, Destroy, stacks, still_there
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game, Unit, UnitId


@dataclass
class MayTakeDirectHit(Permission):
    unit: Unit


class DirectHit(ActionCard):
    """Finish off a ship that has just sustained one of your hits. Each ship can take a copy of its own."""

    window = After(SustainDamage)
    repeatable = True

    target: UnitId | None = None

    def targets(self, game: Game, sustain: SustainDamage) -> list[Unit]:
        struck = sustain.struck_by(game, self.player)
        return [unit for unit in struck if unit.kind.is_ship and settle(game, MayTakeDirectHit(unit))]

    def applies(self, game: Game, sustain: SustainDamage) -> bool:
        return bool(self.targets(game, sustain))

    @step
    def aim(self, game: Game) -> Next:
        ships = stacks(self.targets(game, game.within(SustainDamage)), with_place=False)[::-1]
        self.target = self.choose_option(_("Choose the ship"), ships).units[0]
        return None

    @step
    def resolve(self, game: Game) -> Next:
        return Destroy(units=still_there(game, [self.target] if self.target else []), by=self.player)


class MoraleBoost(ActionCard):
    window = When(CombatRound)
    lasts = CombatRound

    def applies(self, game: Game, fight: CombatRound) -> bool:
        return self.player in fight.sides

    @modifies
    def embolden(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause is Cause.COMBAT:
            salvo.bonus += 1
