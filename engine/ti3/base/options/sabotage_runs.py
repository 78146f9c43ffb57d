"""Sabotage runs: fighters against a war sun, after the barrage. Nothing modifies their dice."""

from collections import Counter

from pydantic import Field

from data.ti3 import Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.space_battle import Preliminaries
from engine.ti3.rules.units import Groups, description, ids_of, of_kind, still_there
from engine.ti3.sources import TableRule
from engine.ti3.state import NEUTRAL, Game, Unit, UnitId
from engine.ti3.topics import Topic

OUTER_DEFENCE, INNER_DEFENCE = 9, 10


def _units(game: Game, system: Position, player: Seat, kind: UnitKind) -> list[Unit]:
    """Those that carry a leader come last."""
    return [unit for alike in Groups(game, of_kind(game.units_in(system, player), kind)).values() for unit in alike]


class SabotageRuns(TableRule):
    @modifies
    def offer_runs(self, game: Game, before: Preliminaries) -> None:
        for side, target in before.pairings:
            fighters = _units(game, before.system, side, UnitKind.FIGHTER)
            if side != NEUTRAL and fighters and _units(game, before.system, target, UnitKind.WAR_SUN):
                before.add(self.card, CommitFighters(player=side, target=target, system=before.system))
                before.after_barrage.add(self.card)


class CommitFighters(Procedure):
    player: Seat
    target: Seat
    system: Position

    @step
    def commit(self, game: Game) -> Next:
        fighters = ids_of(_units(game, self.system, self.player, UnitKind.FIGHTER))
        war_suns = _units(game, self.system, self.target, UnitKind.WAR_SUN) if fighters else []
        question = Allocate(
            seat=self.player,
            topic=Topic.SABOTAGE_RUN,
            prompt=_("How many fighters fly a sabotage run?"),
            rule=Rule.SPACE_BATTLE,
            options=[
                Option(f"{description(game, sun)}/{number}", sun.id, most=len(fighters))
                for number, sun in enumerate(war_suns, start=1)
            ],
            most=len(fighters),
            decline=_("None"),
        )
        targets = list(Counter(self.ask(question)).elements())
        return [
            SabotageRun(
                player=self.player,
                war_sun=sun,
                fighters=[fighter for fighter, target in zip(fighters, targets, strict=False) if target == sun],
            )
            for sun in dict.fromkeys(targets)
        ]


class SabotageRun(Procedure):
    player: Seat
    war_sun: UnitId
    fighters: list[UnitId] = Field(default_factory=list)

    @step
    def outer_defence(self, game: Game) -> Next:
        fighters = still_there(game, self.fighters)
        faces = [game.roll("outer defence", self.player) for _fighter in fighters]
        dice = _("{faces} (needs {needs})", faces=faces, needs=OUTER_DEFENCE)
        game.log(_("{player} flies at the outer defence: {dice}.", player=self.player, dice=dice))
        return self._lose(game, [each for each, face in zip(fighters, faces, strict=True) if face < OUTER_DEFENCE])

    @step
    def inner_defence(self, game: Game) -> Next:
        """One at a time, so those behind a successful fighter survive."""
        fighters, war_sun = still_there(game, self.fighters), still_there(game, [self.war_sun])
        if not fighters or not war_sun:
            return None

        face = game.roll("inner defence", self.player)
        dice = _("{faces} (needs {needs})", faces=[face], needs=INNER_DEFENCE)
        game.log(_("{player} flies at the inner defence: {dice}.", player=self.player, dice=dice))
        if face >= INNER_DEFENCE:
            return destroy(war_sun, by=self.player)

        self.go_to(self.inner_defence)
        return self._lose(game, fighters[:1])

    def _lose(self, game: Game, fighters: list[Unit]) -> Next:
        self.fighters = [each for each in self.fighters if each not in ids_of(fighters)]
        return destroy(fighters, by=game.units[self.war_sun].owner if self.war_sun in game.units else None)
