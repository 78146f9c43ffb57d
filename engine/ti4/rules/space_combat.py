"""Two fleets fight for a system (rules 41, 57.3 and 63)."""

from dataclasses import dataclass

from pydantic import Field

from data.ti4 import Rule, UnitKind
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.dice import SIDES
from engine.core.orders import Order
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.rules.combat import Combat, CombatRound, Fight, HitsAssigned
from engine.ti4.rules.fine_points import AskFinePoints
from engine.ti4.rules.retreat import Withdraw, retreats
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.rolls import Exchange, Roll, salvo
from engine.ti4.rules.shifting_wormholes import TurnStorm
from engine.ti4.rules.units import Cause, Destroy, sheet_of
from engine.ti4.state import Game, UnitId
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

FIRE = "fire"
RETREAT = "retreat"


@dataclass
class MayRetreat(Permission):
    player: Seat


@dataclass
class BarrageHasEffect(Permission):
    """Without fighters to hit, it is rolled only for an ability that uses its dice (10.1d of reference 2.0)."""

    player: Seat
    target: Seat


@dataclass
class MayFightOn(Permission):
    """Otherwise a player has to announce a retreat, if they can."""

    player: Seat


@dataclass
class Endurance(Query):
    """How many hits a side can take in every round for ever."""

    player: Seat
    system: Position
    hits: int = 0


class HoldBarrage(Order):
    """The barrage is optional (63.3), but so seldom held back that it fires unasked without an order."""

    round: int

    def describe(self, game: Game) -> Text:
        return _("Hold back your anti-fighter barrage. Ends with this round.")

    def has_ended(self, game: Game) -> bool:
        return game.round != self.round


class SpaceCombat(Combat):
    @classmethod
    def in_system(cls, game: Game, attacker: Seat, system: Position) -> "SpaceCombat | None":
        """The combat that is due, if two players have ships there (63.1)."""
        owners = dict.fromkeys(ship.owner for ship in ships_in(game, system))
        defender = next((owner for owner in owners if owner != attacker), None)
        return cls(attacker=attacker, defender=defender, system=system) if defender and attacker in owners else None

    @step
    def engage(self, game: Game) -> Next:
        sides = self.line_up(game)
        game.log(
            _(
                "Space combat in {system}: {attacker} with {attacking} against {defender} with {defending}.",
                system=self.system,
                **sides,
            )
        )
        return None

    @step
    def fight(self, game: Game) -> Next:
        if self.drawn or not self.both_remain(game):
            self.decide(game)
            return None

        self.go_to(self.fight)
        if self.rounds and self._is_endless(game):
            return BreakOff(player=self.attacker, system=self.system)

        self.rounds += 1
        return SpaceCombatRound(attacker=self.attacker, defender=self.defender, system=self.system, number=self.rounds)

    def _is_endless(self, game: Game) -> bool:
        for side in self.sides:
            target = self.opponent(side)
            guns = salvo(game, self.forces(game, side), target, Cause.COMBAT, self.system).guns
            most_hits = sum(gun.dice for gun in guns if gun.hits_on - gun.bonus <= SIDES)
            if most_hits > settle(game, Endurance(target, self.system)).hits:
                return False

        return True


class SpaceCombatRound(CombatRound):
    retreating: Seat | None = None
    holding_barrage: list[Seat] = Field(default_factory=list)

    @property
    def is_in_barrage(self) -> bool:
        return self.completed == self.anti_fighter_barrage.__name__

    @step
    def open_barrage(self, game: Game) -> Next:
        is_due = self.number == 1 and self.both_remain(game)
        return BarrageAhead(attacker=self.attacker, defender=self.defender, system=self.system) if is_due else None

    @step
    def consider_barrage(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {
            side: ConsiderBarrage(player=side)
            for side in self.sides
            if AskFinePoints.given_by(game, side) and self._gunships(game, side)
        }
        return Together(branches=branches, occasion=_("Whether to fire a barrage")) if branches else None

    @step
    def anti_fighter_barrage(self, game: Game) -> Next:
        rolls = [
            self._roll(side, Cause.ANTI_FIGHTER_BARRAGE, gunships)
            for side in self.sides
            if (gunships := self._gunships(game, side))
        ]
        return Exchange(rolls=rolls) if rolls else None

    @step
    def open_retreats(self, game: Game) -> Next:
        is_due = self.both_remain(game)
        return RetreatsAhead(attacker=self.attacker, defender=self.defender, system=self.system) if is_due else None

    @step
    def announce_retreats(self, game: Game) -> Next:
        if not self.both_remain(game):
            self.finish()
            return None

        return Together(
            branches={side: ConsiderRetreat(player=side) for side in (self.defender, self.attacker)},
            occasion=_("Whether to retreat from {system}", system=self.system),
        )

    @step
    def roll_dice(self, game: Game) -> Next:
        rolls = [self._roll(side, Cause.COMBAT, [unit.id for unit in self.forces(game, side)]) for side in self.sides]
        return Exchange(rolls=rolls)

    @step
    def hits_assigned(self, game: Game) -> Next:
        return HitsAssigned()

    @step
    def retreat(self, game: Game) -> Next:
        if self.retreating and self.both_remain(game) and settle(game, MayRetreat(self.retreating)):
            return Retreat(player=self.retreating, system=self.system)

        return None

    def _gunships(self, game: Game, side: Seat) -> list[UnitId]:
        """The ships of a side that are to fire a barrage."""
        if self.number > 1 or side in self.holding_barrage or HoldBarrage.given_by(game, side):
            return []

        has_targets = any(unit.kind is UnitKind.FIGHTER for unit in self.forces(game, self.opponent(side)))
        gunships = [unit.id for unit in self.forces(game, side) if sheet_of(game, unit).barrage]
        has_effect = gunships and settle(game, BarrageHasEffect(side, self.opponent(side), allowed=has_targets))
        return gunships if has_effect else []

    def _roll(self, side: Seat, cause: Cause, units: list[UnitId]) -> Procedure:
        return Roll(player=side, target=self.opponent(side), cause=cause, units=units, system=self.system)


class BarrageAhead(Fight):
    def occasion(self, timing: Timing) -> Text:
        return _("The barrage in {system} is about to be fired", system=self.system)


class RetreatsAhead(Fight):
    def occasion(self, timing: Timing) -> Text:
        return _("Retreats from {system} are about to be announced", system=self.system)


class ConsiderBarrage(Procedure):
    player: Seat

    @step
    def consider(self, game: Game) -> Next:
        fires = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.FINE_POINT,
                about=(Cause.ANTI_FIGHTER_BARRAGE,),
                prompt=_("Fire your anti-fighter barrage?"),
                rule=Rule.SPACE_COMBAT,
                options=[Option(FIRE, FIRE, _("Fire the barrage"))],
                decline=_("Hold fire"),
                suggestion={FIRE: 1},
            )
        )
        if fires:
            self.finish()
        return None

    @step
    def hold(self, game: Game) -> Next:
        game.within(SpaceCombatRound).holding_barrage.append(self.player)
        game.log(_("{player} holds back their barrage.", player=self.player))
        return None


class ConsiderRetreat(Procedure):
    """The defender decides first, and if they retreat the attacker cannot (63.4)."""

    player: Seat

    @step
    def consider(self, game: Game) -> Next:
        fight = game.within(SpaceCombatRound)
        if fight.retreating or not retreats(game, self.player, fight.system):
            self.finish()
            return None

        announced = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.ANNOUNCE_RETREAT,
                about=(fight.system,),
                prompt=_("Retreat from {system} after this round?", system=fight.system),
                rule=Rule.SPACE_COMBAT,
                options=[Option(RETREAT, RETREAT, _("Announce a retreat"))],
                decline=_("Fight on") if settle(game, MayFightOn(self.player)) else None,
                suggestion={},
                incidental=fight.number == 1 and self.player == fight.attacker,
            )
        )
        if not announced:
            self.finish()
        return None

    @step
    def announce(self, game: Game) -> Next:
        game.within(SpaceCombatRound).retreating = self.player
        game.log(_("{player} announces a retreat.", player=self.player))
        return RetreatAnnounced(player=self.player)


class RetreatAnnounced(Event):
    player: Seat

    def occasion(self, timing: Timing) -> Text:
        return _("{player} announces a retreat", player=self.player)


class Retreat(Procedure):
    player: Seat
    system: Position

    @step
    def choose(self, game: Game) -> Next:
        refuges = retreats(game, self.player, self.system)
        refuge = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.RETREAT,
                prompt=_("Choose where to retreat to"),
                rule=Rule.SPACE_COMBAT,
                options=named(sorted(refuges, key=lambda refuge: len(ships_in(game, refuge)))),
            )
        )
        if refuge is None:
            return None

        withdrawal = Withdraw(player=self.player, origin=self.system, destination=refuge)
        return [withdrawal, TurnStorm.after(game, self.player, [(self.system, refuge)])]


class BreakOff(Procedure):
    """When neither side can win, the attacker retreats or is destroyed (FAQ)."""

    player: Seat
    system: Position

    @step
    def break_off(self, game: Game) -> Next:
        game.log(_("Neither side can win, so {player} has to give way.", player=self.player))
        if retreats(game, self.player, self.system):
            return Retreat(player=self.player, system=self.system)

        return Destroy(units=game.within(SpaceCombat).forces(game, self.player), reason=_("nowhere to retreat"))
