"""A player's units: their values, the reinforcements they come from, and their end (rules 13, 23, 52, 56 and 89)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

from pydantic import Field

from data.ti4 import Box, CardId, PlanetId, Rule, UnitKind, UnitSheet
from engine.core.abilities.queries import Query, is_modified, settle, settle_each
from engine.core.abilities.triggers import Timing
from engine.core.immutable import immutable
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Answer, Option, Seat
from engine.core.text import Text, _
from engine.core.topics import BaseTopic
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.abilities import IMPLEMENTED, can_change
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.state import NEUTRAL, Game, Unit, UnitId
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

UNLIMITED = (UnitKind.FIGHTER, UnitKind.INFANTRY)
"""The kinds for which there are tokens."""
DAMAGED = "damaged"

LARGEST_FIRST = tuple(UnitKind)
CHEAPEST_FIRST = (
    UnitKind.FIGHTER,
    UnitKind.INFANTRY,
    UnitKind.DESTROYER,
    UnitKind.CRUISER,
    UnitKind.CARRIER,
    UnitKind.MECH,
    UnitKind.PDS,
    UnitKind.DREADNOUGHT,
    UnitKind.SPACE_DOCK,
    UnitKind.FLAGSHIP,
    UnitKind.WAR_SUN,
)


class Cause(StrEnum):
    """What rolls dice or destroys a unit."""

    COMBAT = auto()
    ANTI_FIGHTER_BARRAGE = auto()
    BOMBARDMENT = auto()
    SPACE_CANNON = auto()
    ABILITY = auto()
    CAPACITY = auto()


UNIT_ABILITIES = (Cause.ANTI_FIGHTER_BARRAGE, Cause.BOMBARDMENT, Cause.SPACE_CANNON)
"""Those for which dice are rolled."""

REASONS = {
    Cause.COMBAT: _("combat"),
    Cause.ANTI_FIGHTER_BARRAGE: _("anti-fighter barrage"),
    Cause.BOMBARDMENT: _("bombardment"),
    Cause.SPACE_CANNON: _("space cannon"),
    Cause.CAPACITY: _("no capacity"),
}
"""An ability is named by its card."""


@lru_cache(maxsize=4096)
def _sheets(box: Box, faction: str, technologies: tuple[CardId, ...]) -> dict[UnitKind, UnitSheet]:
    def precedence(sheet: UnitSheet) -> tuple[bool, bool]:
        return sheet.technology in technologies, sheet.faction is not None

    fronts = [sheet for sheet in box.units.values() if not sheet.form_of]
    printed = [sheet for sheet in fronts if sheet.faction in (None, faction) and not sheet.technology]
    upgraded = [sheet for sheet in box.units.values() if sheet.technology in technologies]
    locked = [sheet for sheet in box.units.values() if sheet.faction is None and sheet.technology]

    return {sheet.kind: sheet for sheet in [*locked, *sorted([*printed, *upgraded], key=precedence)]}


def sheets_of(game: Game, player: Seat) -> Mapping[UnitKind, UnitSheet]:
    """The values of each kind of unit, upgrades included. A kind that is not unlocked yet is listed too."""
    return _sheets(game.box, player, () if player == NEUTRAL else tuple(game.players[player].technologies))


@dataclass
class SheetInUse(Query):
    """The values and roles of one unit, where it is now. A modifier gives it another sheet, and asks for no roles."""

    unit: Unit
    sheet: UnitSheet


def sheet_of(game: Game, unit: Unit) -> UnitSheet:
    box, owner = game.box, unit.owner
    sheet = _sheets(box, owner, () if owner == NEUTRAL else tuple(game.players[owner].technologies))[unit.kind]
    return settle(game, SheetInUse(unit, sheet)).sheet if can_change(box, SheetInUse) else sheet


def with_sheets(game: Game, player: Seat, units: Iterable[Unit] | None = None) -> list[tuple[Unit, UnitSheet]]:
    """Some of a player's units, or all."""
    units = game.units_of(player) if units is None else units
    sheets = sheets_of(game, player)
    if can_change(game.box, SheetInUse) and is_modified(game, SheetInUse):
        uses = settle_each(game, [SheetInUse(unit, sheets[unit.kind]) for unit in units])
        return [(use.unit, use.sheet) for use in uses]

    return [(unit, sheets[unit.kind]) for unit in units]


def put_to_use(game: Game, units: Iterable[Unit]) -> None:
    """Note the sheets of units that roll, move or produce. One with an ability counts only when that takes effect."""
    if game.now.took_effect is not None:
        sheets = (sheet_of(game, unit) for unit in units)
        game.now.took_effect.update(sheet.id for sheet in sheets if sheet.printing not in IMPLEMENTED)


def is_unlocked(game: Game, player: Seat, kind: UnitKind) -> bool:
    technology = sheets_of(game, player)[kind].technology
    return technology is None or technology in game.players[player].technologies


def count_kinds(units: Iterable[Unit]) -> dict[str, int]:
    kinds = [unit.kind for unit in units]
    return {str(kind): kinds.count(kind) for kind in LARGEST_FIRST if kind in kinds}


def still_there(game: Game, ids: Iterable[UnitId]) -> list[Unit]:
    return [game.units[unit] for unit in ids if unit in game.units]


def in_reinforcements(game: Game, player: Seat, kind: UnitKind) -> int | None:
    """How many pieces are left. None for fighters and infantry, for which there are tokens (52.4)."""
    if kind in UNLIMITED:
        return None

    kept = sum((unit.owner, unit.kind) == (player, kind) for unit in game.kept_units)
    return kind.pieces - len(game.units_of(player, kind)) - kept


def create(game: Game, owner: Seat, kind: UnitKind, system: Position, planet: PlanetId | None = None) -> Unit:
    game.units_made += 1
    unit = Unit(id=UnitId(game.units_made), owner=owner, kind=kind, system=system, planet=planet)
    game.units[unit.id] = unit
    return unit


class Engagement(Event):
    """An event after which it matters which units it has destroyed."""

    spared: list[UnitId] = Field(default_factory=list)
    """The units that were removed during it, or that outlived it."""


def remove(game: Game, units: Iterable[Unit]) -> None:
    """Take units off the board without destroying them (89.2)."""
    engagement = game.find(Engagement)
    for unit in units:
        del game.units[unit.id]
        if engagement:
            engagement.spared.append(unit.id)


def lose(game: Game, units: list[Unit], reason: Text) -> None:
    """Remove units, and tell the table why."""
    remove(game, units)
    _log_loss(game, units, reason)


def _log_loss(game: Game, units: list[Unit], reason: Text) -> None:
    for owner in dict.fromkeys(unit.owner for unit in units):
        lost = count_kinds(unit for unit in units if unit.owner == owner)
        game.log(_("{player} loses {lost} ({reason}).", player=owner, lost=lost, reason=reason))


def repair(game: Game, units: Iterable[Unit]) -> None:
    damaged = [unit for unit in units if unit.damaged]
    for unit in damaged:
        unit.damaged = False

    if damaged:
        game.log(_("{player} repairs {units}.", player=damaged[0].owner, units=count_kinds(damaged)))


@immutable
class Stack:
    """Units that are alike in everything but their ids."""

    id: str
    units: tuple[UnitId, ...]
    kind: UnitKind


def stacks(units: Iterable[Unit], *, with_place: bool = True) -> list[Option[Stack]]:
    """Units as options, cheapest and damaged first: `dreadnought/301/damaged`, `infantry/301/jord`."""
    grouped: dict[str, list[Unit]] = {}
    for unit in sorted(units, key=lambda unit: (CHEAPEST_FIRST.index(unit.kind), not unit.damaged, unit.system)):
        parts = [str(unit.kind), unit.system if with_place else None, unit.planet, DAMAGED if unit.damaged else None]
        grouped.setdefault("/".join(filter(None, parts)), []).append(unit)

    return [
        Option(name, Stack(name, tuple(unit.id for unit in alike), alike[0].kind), most=len(alike))
        for name, alike in grouped.items()
    ]


def taken(game: Game, chosen: Mapping[Stack, int]) -> list[Unit]:
    return [game.units[unit] for stack, count in chosen.items() for unit in stack.units[:count]]


def first_of(options: Iterable[Option[Stack]], count: int) -> Answer:
    """An answer that takes so many units from the first options."""
    answer: Answer = {}
    for option in options:
        if share := min(option.most, count - sum(answer.values())):
            answer[option.id] = share

    return answer


def which_units(
    player: Seat, units: list[Unit], count: int, prompt: Text, rule: Rule, *, topic: BaseTopic = Topic.GIVE_UP_UNITS
) -> Allocate[Stack]:
    """The question that has a player pick exactly so many of these units, or all if there are fewer."""
    count = min(count, len(units))
    options = stacks(units)
    return Allocate(
        seat=player,
        topic=topic,
        about=tuple(sorted({unit.kind for unit in units})),
        prompt=prompt,
        rule=rule,
        options=options if count else [],
        least=count,
        most=count,
        suggestion=first_of(options, count),
    )


class Destroy(Event):
    """Units are destroyed, all at the same moment."""

    units: list[Unit]
    """As they were. After the event: those that were still there to be destroyed."""
    cause: Public[Cause] = Cause.ABILITY
    by: Seat | None = None
    """Who destroys them. In combat it is None, and each unit's destroyer is its opponent."""
    reason: Public[Text | None] = None
    """For the log, where neither the cause nor the card at work says it."""

    @step
    def destroy(self, game: Game) -> Next:
        self.units = still_there(game, dict.fromkeys(unit.id for unit in self.units))
        for unit in self.units:
            del game.units[unit.id]

        _log_loss(game, self.units, self.reason or REASONS.get(self.cause) or card_at_work(game))
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("Destroyed: {units}", units=count_kinds(self.units))


class DestroyOwn(Procedure):
    """A player chooses which of their units are destroyed."""

    player: Seat
    among: list[UnitId]
    count: int = 1
    cause: Public[Cause] = Cause.ABILITY
    by: Seat | None = None

    @step
    def choose(self, game: Game) -> Next:
        prompt = _("Choose {count} of your units to be destroyed", count=self.count)
        question = which_units(self.player, still_there(game, self.among), self.count, prompt, Rule.DESTROYED)
        doomed = taken(game, self.ask(question))

        return Destroy(units=doomed, cause=self.cause, by=self.by) if doomed else None
