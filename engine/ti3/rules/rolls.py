"""Rolling dice. In the window after a throw, abilities may have them rolled again."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from pydantic import Field

from data.ti3 import Anomaly, CardId, PlanetId, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.standstill import surveying
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.casualties import Casualties
from engine.ti3.rules.units import RANK, sheet_of, still_there
from engine.ti3.state import Game, Unit, UnitId
from engine.ti3.timing import Event

HIGHEST_FACE = 10


@dataclass(slots=True, kw_only=True)
class Die:
    needs: int
    """The lowest face that succeeds, with all modifiers."""
    unit: UnitId | None = None
    kind: UnitKind | None = None
    face: int = 0

    @property
    def hits(self) -> bool:
        return self.face >= self.needs


class Throw(Event):
    """Any dice of one player. A subclass says what comes of them."""

    closing_steps: ClassVar[tuple[str, ...]] = ("after", "conclude")

    player: Seat
    purpose: Public[Cause | CardId] = Field(union_mode="left_to_right")
    dice: list[Die] = Field(default_factory=list)

    @property
    def hits(self) -> int:
        return sum(die.hits for die in self.dice)

    def gather_dice(self, game: Game) -> list[Die]:
        return self.dice

    def outcome(self, game: Game) -> Next:
        return None

    @step
    def throw(self, game: Game) -> None:
        self.dice = self.gather_dice(game)
        if self.dice:
            self.roll(game, self.dice)
        else:
            self.cancel()

    @step
    def conclude(self, game: Game) -> Next:
        return self.outcome(game)

    def roll(self, game: Game, dice: Iterable[Die]) -> None:
        """For the first time, or again."""
        shown = []
        for (kind, needs), alike in groupby(dice, lambda die: (die.kind, die.needs)):
            faces = []
            for die in alike:
                die.face = game.roll(self.purpose, self.player, kind or "die")
                faces.append(die.face)

            if kind:
                shown.append(_("{unit} {faces} (needs {needs})", unit=kind, faces=faces, needs=needs))
            else:
                shown.append(_("{faces} (needs {needs})", faces=faces, needs=needs))

        game.log(_("{player} rolls for {purpose}: {dice}.", player=self.player, purpose=self.purpose, dice=shown))

    def occasion(self, timing: Timing) -> Text:
        return _("{player} rolls for {purpose}", player=self.player, purpose=self.purpose)


@dataclass
class Firepower(Query):
    """One unit's combat roll. A bonus "during" a battle holds only where `in_a_round`."""

    unit: Unit
    cause: Cause
    target: Seat
    system: Position
    planet: PlanetId | None
    dice: int
    bonus: int = 0

    @property
    def player(self) -> Seat:
        return self.unit.owner

    @property
    def in_a_round(self) -> bool:
        return self.cause in (Cause.SPACE_BATTLE, Cause.INVASION)


class CombatRoll(Throw):
    """Units roll against their combat value, the dearest first, and the target takes the hits at once."""

    units: list[UnitId]
    target: Seat
    system: Position
    planet: PlanetId | None = None
    shots: int | None = None
    """For each unit, in place of the dice on its sheet."""

    @property
    def cause(self) -> Cause:
        return self.purpose if isinstance(self.purpose, Cause) else Cause.ABILITY

    def gather_dice(self, game: Game) -> list[Die]:
        return dice_of(game, self)

    def outcome(self, game: Game) -> Next:
        return self.casualties(self.hits) if self.hits else None

    def casualties(self, hits: int) -> Casualties:
        return Casualties(
            player=self.target, by=self.player, hits=hits, cause=self.cause, system=self.system, planet=self.planet
        )


@surveying
def dice_of(game: Game, roll: CombatRoll) -> list[Die]:
    anomaly = game.systems[roll.system].tile.anomaly
    defends_nebula = (
        anomaly is Anomaly.NEBULA and roll.cause is Cause.SPACE_BATTLE and game.within(Battle).defender == roll.player
    )

    dice = []
    for unit in sorted(still_there(game, roll.units), key=lambda unit: -RANK[unit.kind]):
        if anomaly is Anomaly.ION_STORM and unit.kind is UnitKind.FIGHTER:
            continue

        sheet = sheet_of(game, unit)
        count = roll.shots or (sheet.barrage if roll.cause is Cause.BARRAGE else sheet.dice)
        power = Firepower(unit, roll.cause, roll.target, roll.system, roll.planet, count, int(defends_nebula))
        power = settle(game, power)
        dice += [Die(needs=sheet.combat - power.bonus, unit=unit.id, kind=unit.kind) for _die in range(power.dice)]

    return dice
