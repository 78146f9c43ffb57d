"""Sabotage runs: fighters against a war sun, after the barrage. Nothing modifies their dice."""

from collections import Counter

from data.ti3 import Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.rolls import Die, Throw
from engine.ti3.rules.space_battle import Preliminaries, SpaceBattle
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
    fighters: list[UnitId]

    @step
    def outer_defence(self, game: Game) -> Next:
        return self._attempt(OuterDefence, still_there(game, self.fighters), OUTER_DEFENCE)

    @step
    def inner_defence(self, game: Game) -> Next:
        """One at a time, so those behind a successful fighter survive."""
        fighters = still_there(game, self.fighters)
        if not fighters or self.war_sun not in game.units:
            return None

        self.fighters = ids_of(fighters[1:])
        self.go_to(self.inner_defence)
        return self._attempt(InnerDefence, fighters[:1], INNER_DEFENCE)

    def _attempt(self, defence: type["OuterDefence"], fighters: list[Unit], needs: int) -> Throw:
        dice = [Die(needs=needs, unit=fighter.id, kind=fighter.kind) for fighter in fighters]
        return defence(player=self.player, purpose=SabotageRuns.card, dice=dice, war_sun=self.war_sun)


class OuterDefence(Throw):
    """A fighter that fails is lost."""

    war_sun: UnitId

    def outcome(self, game: Game) -> Next:
        failed = still_there(game, [die.unit for die in self.dice if die.unit and not die.hits])
        return destroy(failed, by=game.within(SpaceBattle).opponent_of(self.player))


class InnerDefence(OuterDefence):
    def outcome(self, game: Game) -> Next:
        return destroy(still_there(game, [self.war_sun]), by=self.player) if self.hits else super().outcome(game)
