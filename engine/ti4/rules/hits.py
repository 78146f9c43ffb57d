"""Assigning hits, and sustaining damage instead (rules 63.6, 66 and 89.1)."""

from dataclasses import dataclass
from math import ceil

from pydantic import Field

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.procedure import Next, Procedure, Record, Together, step
from engine.core.question import Allocate, Answer, Option, Refusal, Seat
from engine.core.text import Text, _, _n
from engine.hexes import Position
from engine.ti4.abilities import Permission, Timing, settle
from engine.ti4.rules.combat import CombatRound, combatants
from engine.ti4.rules.units import CHEAPEST_FIRST, Cause, Destroy, count_kinds, sheet_of, still_there
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.timing import Event

SUSTAIN = "sustain"
LOSE = "lose"


class Hits(Record):
    """Hits against one player's units in the space of a system, or on a planet."""

    player: Seat
    by: Seat
    count: int
    cause: Cause
    system: Position
    planet: PlanetId | None = None
    spare_fighters: int = 0
    """How many must go to other ships than fighters, if there are any."""
    only: list[UnitId] | None = None
    """The units they are aimed at, if whoever produced them got to choose."""
    sustained: list[UnitId] = Field(default_factory=list)

    def targets(self, game: Game) -> list[Unit]:
        units = combatants(game, self.player, self.system, self.planet)
        if self.cause is Cause.ANTI_FIGHTER_BARRAGE:
            return [unit for unit in units if unit.kind is UnitKind.FIGHTER]

        return [unit for unit in units if self.only is None or unit.id in self.only]

    def cancel(self, count: int) -> None:
        """Cancel hits, starting with those that leave no choice."""
        self.count = max(0, self.count - count)
        self.spare_fighters = max(0, self.spare_fighters - count)


@dataclass
class MaySustain(Permission):
    unit: Unit
    cancels: int = 1


def hits_absorbed(game: Game, unit: Unit) -> int:
    """How many hits a unit can cancel by sustaining damage."""
    if unit.damaged or not sheet_of(game, unit).sustain_damage:
        return 0

    sustain = settle(game, MaySustain(unit))
    return sustain.cancels if sustain else 0


@dataclass(frozen=True)
class Casualty:
    kind: UnitKind
    sustains: bool
    absorbs: int
    planet: PlanetId | None
    """Where the unit stands. In a space combat that may be a planet, if an ability has brought it into the fight."""

    def among(self, units: list[Unit]) -> list[Unit]:
        return [unit for unit in units if (unit.kind, unit.planet) == (self.kind, self.planet)]


def casualty_options(game: Game, hits: Hits, targets: list[Unit]) -> list[Option[Casualty]]:
    """Damage before losses, the cheapest units first, and garrisons after the troops in space."""
    alike: dict[tuple[UnitKind, PlanetId | None], list[Unit]] = {}
    for unit in sorted(targets, key=lambda unit: (CHEAPEST_FIRST.index(unit.kind), bool(unit.planet))):
        alike.setdefault((unit.kind, unit.planet), []).append(unit)

    large = sum(unit.kind is not UnitKind.FIGHTER for unit in targets)
    damage: list[Option[Casualty]] = []
    losses: list[Option[Casualty]] = []

    for (kind, planet), units in alike.items():
        name = kind.value if planet == hits.planet else f"{kind}/{planet}"
        if absorbed := [n for unit in units if (n := hits_absorbed(game, unit))]:
            most = min(len(absorbed), ceil(hits.count / absorbed[0]))
            label = _("Damage {unit}", unit=kind)
            damage.append(Option(f"{name}/{SUSTAIN}", Casualty(kind, True, absorbed[0], planet), label, most=most))

        most = min(hits.count, len(units))
        if kind is UnitKind.FIGHTER and large >= hits.count:
            most = min(most, hits.count - hits.spare_fighters)
        if most:
            label = _("Lose {unit}", unit=name)
            losses.append(Option(f"{name}/{LOSE}", Casualty(kind, False, 1, planet), label, most=most))

    return [*damage, *losses]


def casualty_question(game: Game, hits: Hits) -> Allocate[Casualty]:
    """Sustaining is a choice, so a player whose units are outnumbered by the hits may simply lose them all."""
    targets = hits.targets(game) if hits.count else []
    options = casualty_options(game, hits, targets)
    large = sum(unit.kind is not UnitKind.FIGHTER for unit in targets)

    def covered(chosen: dict[Casualty, int]) -> int:
        return sum(casualty.absorbs * count for casualty, count in chosen.items())

    def lost(chosen: dict[Casualty, int]) -> int:
        return sum(count for casualty, count in chosen.items() if not casualty.sustains)

    def too_much(chosen: dict[Casualty, int]) -> Refusal | None:
        if chosen and covered(chosen) - min(casualty.absorbs for casualty in chosen) >= hits.count:
            return Refusal(_n("There is only {count} hit.", "There are only {count} hits.", hits.count), Rule.DESTROYED)
        return None

    def too_little(chosen: dict[Casualty, int]) -> Refusal | None:
        on_large = {casualty: count for casualty, count in chosen.items() if casualty.kind is not UnitKind.FIGHTER}
        if covered(on_large) < hits.spare_fighters and lost(on_large) < large:
            reason = _("{count} of the hits must go to other ships than fighters.", count=hits.spare_fighters)
            return Refusal(reason, Rule.DESTROYED)

        if covered(chosen) < hits.count and lost(chosen) < len(targets):
            reason = _("That takes {covered} of {count} hits.", covered=covered(chosen), count=hits.count)
            return Refusal(reason, Rule.DESTROYED)
        return None

    return Allocate(
        seat=hits.player,
        topic="assign_hits",
        prompt=_n(
            "Assign {count} hit at {place}",
            "Assign {count} hits at {place}",
            hits.count,
            place=hits.planet or hits.system,
        ),
        rule=Rule.SUSTAIN_DAMAGE if any(option.value.sustains for option in options) else Rule.DESTROYED,
        options=options,
        too_much=too_much,
        too_little=too_little,
        summary=lambda chosen: _("{covered} of {count} hits taken", covered=covered(chosen), count=hits.count),
        suggestion=cheapest_casualties(options, hits),
    )


def cheapest_casualties(options: list[Option[Casualty]], hits: Hits) -> Answer:
    """Take the hits with the options in the order given."""
    answer: Answer = {}
    covered = 0
    large = [option for option in options if option.value.kind is not UnitKind.FIGHTER]

    for among, due in ((large, hits.spare_fighters), (options, hits.count)):
        for option in among:
            while covered < due and answer.get(option.id, 0) < option.most:
                answer[option.id] = answer.get(option.id, 0) + 1
                covered += option.value.absorbs

    return answer


class AssignHits(Event):
    """Hits land on one player or, in combat, on both at once. Hits can be cancelled in the window before."""

    hits: list[Hits]
    doomed: list[UnitId] = Field(default_factory=list)

    def against(self, player: Seat) -> Hits | None:
        return next((hits for hits in self.hits if hits.player == player and hits.count), None)

    @step
    def choose(self, game: Game) -> Next:
        return self._ask(self.hits)

    @step
    def sustain(self, game: Game) -> Next:
        sustaining = [unit for hits in self.hits for unit in hits.sustained]
        return SustainDamage(units=sustaining) if sustaining else None

    @step
    def choose_again(self, game: Game) -> Next:
        """A player who has lost a ship since choosing assigns the hits that are left afresh, and may sustain more."""
        lost_one = [hits for hits in self.hits if any(unit not in game.units for unit in hits.sustained)]
        if not lost_one:
            return None

        for hits in self.hits:
            hits.sustained = []

        self.doomed = [
            unit.id for unit in still_there(game, self.doomed) if all(unit.owner != h.player for h in lost_one)
        ]
        self.go_to(self.sustain)
        return self._ask(lost_one)

    @step
    def destroy(self, game: Game) -> Next:
        doomed = still_there(game, self.doomed)
        by = self.hits[0].by if len(self.hits) == 1 else None
        return Destroy(units=doomed, cause=self.hits[0].cause, by=by) if doomed else None

    def _ask(self, among: list[Hits]) -> Next:
        branches: dict[Seat, Procedure] = {
            hits.player: ChooseCasualties(player=hits.player) for hits in among if hits.count
        }
        return Together(branches=branches, occasion=_("Assigning hits"), independent=False) if branches else None

    def occasion(self, timing: Timing) -> Text:
        struck = [
            _n("{count} hit against {player}", "{count} hits against {player}", hits.count, player=hits.player)
            for hits in self.hits
        ]
        return _("{hits}", hits=struck)


class ChooseCasualties(Procedure):
    player: Seat
    sustaining: list[UnitId] = Field(default_factory=list)
    doomed: list[UnitId] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> Next:
        hits = game.within(AssignHits).against(self.player)
        if hits is None:
            return None

        chosen = self.ask(casualty_question(game, hits))
        targets = hits.targets(game)
        sturdy = [unit for unit in targets if hits_absorbed(game, unit)]
        self.sustaining = _first(sturdy, {c: count for c, count in chosen.items() if c.sustains})

        fight = game.find(CombatRound)
        fresh_damage = [*self.sustaining, *(fight.sustained if fight else ())]
        worst_first = sorted(targets, key=lambda unit: (unit.id not in fresh_damage, not unit.damaged))
        self.doomed = _first(worst_first, {c: count for c, count in chosen.items() if not c.sustains})
        return None

    @step
    def hand_in(self, game: Game) -> Next:
        assigning = game.within(AssignHits)
        assigning.doomed += self.doomed

        if hits := assigning.against(self.player):
            hits.sustained += self.sustaining
            hits.cancel(sum(hits_absorbed(game, unit) for unit in still_there(game, self.sustaining)))
        return None


def _first(units: list[Unit], counts: dict[Casualty, int]) -> list[UnitId]:
    return [unit.id for casualty, count in counts.items() for unit in casualty.among(units)[:count]]


class SustainDamage(Event):
    units: list[UnitId]

    def struck_by(self, game: Game, player: Seat) -> list[Unit]:
        """The units, still on the board, that cancelled hits of this player's."""
        hits = game.within(AssignHits).hits
        return still_there(game, (unit for taken in hits if taken.by == player for unit in taken.sustained))

    @step
    def sustain(self, game: Game) -> Next:
        units = still_there(game, self.units)
        for unit in units:
            unit.damaged = True

        if fight := game.find(CombatRound):
            fight.sustained += self.units

        for owner in dict.fromkeys(unit.owner for unit in units):
            damaged = count_kinds(unit for unit in units if unit.owner == owner)
            game.log(_("{player} sustains damage on {units}.", player=owner, units=damaged))
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("Damage has been sustained")
