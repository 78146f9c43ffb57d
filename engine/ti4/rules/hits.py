"""Assigning hits, and sustaining damage instead (rules 63.6, 66 and 89.1)."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil

from pydantic import Field

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.alternation import Window
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import BaseWindow
from engine.core.immutable import immutable
from engine.core.procedure import Next, Procedure, Record, Together, step
from engine.core.question import HOLD, Allocate, Answer, Option, Refusal, Seat
from engine.core.text import Text, _, _n
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.rules.combat import CombatRound, combatants
from engine.ti4.rules.fine_points import AskFinePoints
from engine.ti4.rules.units import (
    CHEAPEST_FIRST,
    Cause,
    Destroy,
    SheetInUse,
    count_kinds,
    sheet_of,
    sheets_of,
    still_there,
)
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

SUSTAIN = "sustain"
LOSE = "lose"


@dataclass
class BarrageReach(Query):
    """What the hits of a player's barrage go against."""

    player: Seat
    all_ships: bool = False


class Hits(Record):
    """Hits against one player's units in the space of a system, or on a planet."""

    player: Seat
    by: Seat
    count: int
    cause: Public[Cause]
    system: Position
    planet: PlanetId | None = None
    spare_fighters: int = 0
    """How many must go to other ships than fighters, if there are any."""
    only: list[UnitId] | None = None
    """The units they are aimed at, if whoever produced them got to choose."""
    sustained: list[UnitId] = Field(default_factory=list)

    def targets(self, game: Game) -> list[Unit]:
        units = combatants(game, self.player, self.system, self.planet)
        if self.cause is Cause.ANTI_FIGHTER_BARRAGE and not settle(game, BarrageReach(self.by)).all_ships:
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


@dataclass
class Bodyguards(Query):
    """The units that may sustain damage for hits, although they cannot be lost to them."""

    hits: Hits
    units: list[Unit]


def bodyguards(game: Game, hits: Hits, targets: list[Unit]) -> list[Unit]:
    if not targets or not can_change(game.box, Bodyguards):
        return []

    return [unit for unit in settle(game, Bodyguards(hits, [])).units if unit not in targets]


def sturdy_units(game: Game, hits: Hits) -> list[Unit]:
    """Those that could sustain damage."""
    targets = hits.targets(game)
    return [unit for unit in (*targets, *bodyguards(game, hits, targets)) if hits_absorbed(game, unit)]


def hits_absorbed(game: Game, unit: Unit) -> int:
    """How many hits a unit can cancel by sustaining damage."""
    if unit.damaged or not sheet_of(game, unit).sustain_damage:
        return 0

    sustain = settle(game, MaySustain(unit))
    return sustain.cancels if sustain else 0


def worst_first(game: Game, units: list[Unit], sustaining: Collection[UnitId] = ()) -> list[Unit]:
    """Of like units it is never worse to lose a damaged one, and of those one whose damage is from this round."""
    fight = game.find(CombatRound)
    fresh_damage = [*sustaining, *(unit.id for unit in units if fight and unit.damaged and unit.id in fight.sustained)]
    units = sorted(units, key=lambda unit: (unit.id not in fresh_damage, not unit.damaged))
    if can_change(game.box, SheetInUse):
        # One that a card has singled out is not like the others.
        units.sort(key=lambda unit: sheet_of(game, unit) is not sheets_of(game, unit.owner)[unit.kind])

    return units


@immutable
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
    guards = bodyguards(game, hits, targets)
    for unit in sorted([*targets, *guards], key=lambda unit: (CHEAPEST_FIRST.index(unit.kind), bool(unit.planet))):
        alike.setdefault((unit.kind, unit.planet), []).append(unit)

    large = sum(unit.kind is not UnitKind.FIGHTER for unit in targets)
    damage: list[Option[Casualty]] = []
    losses: list[Option[Casualty]] = []

    for (kind, planet), units in alike.items():
        name = kind.value if planet == hits.planet else f"{kind}/{planet}"
        if absorbed := [n for unit in units if (n := hits_absorbed(game, unit))]:
            most = min(len(absorbed), ceil(hits.count / absorbed[0]))
            label = _("Damage {unit}", unit=kind)
            detail = _("Name it alone to decide the other hits afterwards") if absorbed[0] < hits.count else None
            casualty = Casualty(kind, True, absorbed[0], planet)
            damage.append(Option(f"{name}/{SUSTAIN}", casualty, label, detail, most=most))

        most = min(hits.count, sum(unit not in guards for unit in units))
        if kind is UnitKind.FIGHTER and large >= hits.count:
            most = min(most, hits.count - hits.spare_fighters)
        if most:
            label = _("Lose {unit}", unit=name)
            losses.append(Option(f"{name}/{LOSE}", Casualty(kind, False, 1, planet), label, most=most))

    return [*damage, *losses]


def casualty_question(game: Game, hits: Hits) -> Allocate[Casualty]:
    """Sustaining is a choice, so a player whose units are outnumbered by the hits may simply lose them all.

    An answer that names only damage may leave hits over. They are assigned once that damage is done.
    """
    targets = hits.targets(game) if hits.count else []
    options = casualty_options(game, hits, targets)
    may_sustain = any(option.value.sustains for option in options)
    large = sum(unit.kind is not UnitKind.FIGHTER for unit in targets)

    def covered(chosen: dict[Casualty, int]) -> int:
        return sum(casualty.absorbs * count for casualty, count in chosen.items())

    def lost(chosen: dict[Casualty, int]) -> int:
        return sum(count for casualty, count in chosen.items() if not casualty.sustains)

    def too_much(chosen: dict[Casualty, int]) -> Refusal | None:
        is_one_spare = chosen and covered(chosen) - min(casualty.absorbs for casualty in chosen) >= hits.count
        # Armour cancels "up to" its hits (66.6). To lose a ship that it could save is otherwise taken for a slip.
        is_meant = lost(chosen) and sum(chosen.values()) <= hits.count and AskFinePoints.given_by(game, hits.player)
        if is_one_spare and not is_meant:
            return Refusal(_n("There is only {count} hit.", "There are only {count} hits.", hits.count), Rule.DESTROYED)
        return None

    def too_little(chosen: dict[Casualty, int]) -> Refusal | None:
        if not lost(chosen):
            return None

        on_large = {casualty: count for casualty, count in chosen.items() if casualty.kind is not UnitKind.FIGHTER}
        if covered(on_large) < hits.spare_fighters and lost(on_large) < large:
            reason = _("{count} of the hits must go to other ships than fighters.", count=hits.spare_fighters)
            return Refusal(reason, Rule.DESTROYED)

        if covered(chosen) < hits.count and lost(chosen) < len(targets):
            reason = _("That takes {covered} of {count} hits.", covered=covered(chosen), count=hits.count)
            return Refusal(reason, Rule.DESTROYED)
        return None

    def summary(chosen: dict[Casualty, int]) -> Text:
        if may_sustain and not lost(chosen) and max(1, covered(chosen)) < hits.count:
            return _(
                "{covered} of {count} hits taken. If you name only damage, you decide the rest once it is done",
                covered=covered(chosen),
                count=hits.count,
            )

        return _("{covered} of {count} hits taken", covered=covered(chosen), count=hits.count)

    return Allocate(
        seat=hits.player,
        topic=Topic.ASSIGN_HITS,
        prompt=_n(
            "Assign {count} hit at {place}",
            "Assign {count} hits at {place}",
            hits.count,
            place=hits.planet or hits.system,
        ),
        rule=Rule.SUSTAIN_DAMAGE if may_sustain else Rule.DESTROYED,
        options=options,
        too_much=too_much,
        too_little=too_little,
        summary=summary,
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
    """Hits land on one player or, in combat, on both at once. Hits can be cancelled in the window before.

    Damage is sustained first and losses follow (63.6). One answer names both, and holds unless a ship falls in between.
    """

    hits: list[Hits]
    doomed: list[UnitId] = Field(default_factory=list)
    undecided: list[Seat] = Field(default_factory=list)
    """Those who have named no losses yet."""
    used_before: Public[list[str]] = Field(default_factory=list)
    """The abilities that have been used in the window before, which opens again for whoever decides again."""

    def against(self, player: Seat) -> Hits | None:
        return next((hits for hits in self.hits if hits.player == player and hits.count), None)

    def add(self, game: Game, more: Hits) -> Next:
        """Hits made while damage is sustained join those of a combat roll. Otherwise they land at once."""
        doomed = [unit.id for unit in still_there(game, self.doomed) if unit.owner == more.player]
        if self.hits[0].cause is not Cause.COMBAT:
            more.only = [unit.id for unit in more.targets(game) if unit.id not in doomed]
            return AssignHits(hits=[more])

        if taken := next((hits for hits in self.hits if hits.player == more.player), None):
            taken.count += more.count
        else:
            self.hits.append(more.model_copy(update={"cause": Cause.COMBAT}))

        self.doomed = [unit for unit in self.doomed if unit not in doomed]
        self.undecided.append(more.player)
        return None

    def remember(self, window: BaseWindow) -> None:
        if window.timing is Timing.WHEN:
            self.used_before = window.used

    @step
    def choose(self, game: Game) -> Next:
        return self._ask(game, self.hits)

    @step
    def sustain(self, game: Game) -> Next:
        sustaining = [unit for hits in self.hits for unit in hits.sustained]
        return SustainDamage(units=sustaining) if sustaining else None

    @step
    def choose_again(self, game: Game) -> Next:
        """The fall of a ship can change what either side may do or wants to do, so then both decide afresh."""
        has_fallen = any(unit not in game.units for hits in self.hits for unit in hits.sustained)
        left = [hits for hits in self.hits if hits.count and (has_fallen or hits.player in self.undecided)]
        if has_fallen:
            self.doomed = []

        self.undecided = []
        for hits in self.hits:
            hits.sustained = []

        if not left:
            return None

        self.go_to(self.sustain)
        decided = [hits.player for hits in self.hits if hits not in left]
        window = Window(timing=Timing.WHEN, at="offer", used=self.used_before, standing_aside=decided)
        return [window, self._ask(game, left)]

    @step
    def destroy(self, game: Game) -> Next:
        doomed = still_there(game, self.doomed)
        by = self.hits[0].by if len(self.hits) == 1 else None
        return Destroy(units=doomed, cause=self.hits[0].cause, by=by) if doomed else None

    def _ask(self, game: Game, among: list[Hits]) -> Together | None:
        struck = [hits for hits in among if hits.count]
        sturdy = {hits.player for hits in struck if sturdy_units(game, hits)}
        branches: dict[Seat, Procedure] = {
            hits.player: ChooseCasualties(player=hits.player, may_wait=hits.by in sturdy) for hits in struck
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
    may_wait: bool = False
    """The other side decides at the same time, and could sustain damage."""
    sustaining: list[UnitId] = Field(default_factory=list)
    doomed: list[UnitId] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> Next:
        assigning = game.within(AssignHits)
        hits = assigning.against(self.player)
        if hits is None or self._waits_for_damage(assigning):
            return None

        question = casualty_question(game, hits)
        # The second of the two waits by holding their answer, and so they cannot wait for each other.
        if self.may_wait and hits is assigning.hits[0] and question.only_answer() is None:
            question.decline = _("See their damage first")

        chosen = self.ask(question)
        targets = hits.targets(game)
        sturdy = sturdy_units(game, hits)
        self.sustaining = _first(sturdy, {c: count for c, count in chosen.items() if c.sustains})

        losses = {c: count for c, count in chosen.items() if not c.sustains}
        self.doomed = _first(worst_first(game, targets, self.sustaining), losses)
        return None

    def _waits_for_damage(self, assigning: AssignHits) -> bool:
        has_held = HOLD in self.replies.get(self.player, {})
        return self.may_wait and has_held and any(hits.sustained for hits in assigning.hits)

    @step
    def hand_in(self, game: Game) -> Next:
        assigning = game.within(AssignHits)
        assigning.doomed += self.doomed

        hits = assigning.against(self.player)
        if hits is None or not hits.targets(game):
            return None

        if not self.doomed:
            assigning.undecided.append(self.player)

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
