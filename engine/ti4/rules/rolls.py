"""Units rolling dice for hits (rules 20, 41, 44, 54, 86 and 87)."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from data.ti4 import Anomaly, PlanetId, Rule, Shots, UnitKind, UnitSheet
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.dice import SIDES
from engine.core.procedure import Next, Procedure, Saved, step
from engine.core.question import Allocate, Choose, Option, Seat, named
from engine.core.text import Text, _, _n
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.battle_report import Die, Volley
from engine.ti4.rules.combat import Combat, CombatRound, Operation
from engine.ti4.rules.fine_points import fine_point
from engine.ti4.rules.hits import AssignHits, Hits
from engine.ti4.rules.planet_abilities import emplacements, planet_shots
from engine.ti4.rules.units import Cause, Destroy, put_to_use, sheet_of, still_there
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.timing import Event
from engine.ti4.topics import Topic


def printed_shots(sheet: UnitSheet, cause: Cause) -> Shots | None:
    match cause:
        case Cause.ANTI_FIGHTER_BARRAGE:
            return sheet.barrage
        case Cause.BOMBARDMENT:
            return sheet.bombardment
        case Cause.SPACE_CANNON:
            return sheet.space_cannon
        case Cause.ABILITY:
            return sheet.combat and Shots(hits_on=sheet.combat.hits_on, dice=1)
        case _:
            return sheet.combat


@dataclass
class Gun:
    """One unit's part in a roll."""

    unit: Unit
    hits_on: int
    dice: int
    bonus: int = 0


@dataclass
class Salvo(Query):
    """The dice that a player is about to roll at another."""

    player: Seat
    target: Seat
    cause: Cause
    system: Position
    planet: PlanetId | None
    guns: list[Gun]
    bonus: int = 0
    """Added to every die."""
    extra_dice: int = 0
    """Rolled by the unit that hits most easily."""
    silenced: bool = False
    """No die is rolled, whichever guns other abilities bring."""

    @property
    def best_first(self) -> list[Gun]:
        return sorted(self.guns, key=lambda gun: gun.hits_on - gun.bonus)

    @property
    def expected_hits(self) -> float:
        return sum(gun.dice * min(SIDES, max(0, SIDES + 1 - gun.hits_on + gun.bonus)) / SIDES for gun in self.guns)


def salvo(
    game: Game,
    units: list[Unit],
    target: Seat,
    cause: Cause,
    system: Position,
    planet: PlanetId | None = None,
    shots: Shots | None = None,
) -> Salvo:
    """What one player's units would roll, with every modifier worked into the guns. `units` is not empty."""
    guns = [
        Gun(unit, fired.hits_on, fired.dice)
        for unit in units
        if (fired := shots or planet_shots(game, unit) or printed_shots(sheet_of(game, unit), cause))
    ]
    player = units[0].owner
    in_nebula = cause is Cause.COMBAT and not planet and Anomaly.NEBULA in anomalies_in(game, system)
    sheltered = in_nebula and player != _attacker(game, system)  # 57.3
    settled = settle(game, Salvo(player, target, cause, system, planet, guns, bonus=int(sheltered)))

    if settled.silenced:
        settled.guns.clear()

    for gun in settled.guns:
        gun.bonus += settled.bonus
    if settled.guns and settled.extra_dice:
        settled.best_first[0].dice += settled.extra_dice

    return settled


def _attacker(game: Game, system: Position) -> Seat | None:
    combat = game.find(Combat)
    return combat.attacker if combat and combat.system == system else game.active_player


class Roll(Event):
    """One player's units roll. Dice can be rerolled or changed in the window after it, before hits are counted."""

    closing_steps = ("after", "count")

    player: Seat
    target: Seat
    cause: Public[Cause]
    units: list[UnitId]
    system: Position
    planet: PlanetId | None = None
    shots: Shots | None = None
    """What each unit rolls in place of its printed value."""
    dice: list[Die] = Field(default_factory=list)
    at_stake: list[UnitId] = Field(default_factory=list)
    """The units that an ability has staked on the roll: each is destroyed unless one of its dice ends up a hit."""

    @property
    def forfeit(self) -> list[UnitId]:
        scored = {die.unit for die in self.dice if die.hits}
        return [unit for unit in dict.fromkeys(self.at_stake) if unit not in scored]

    @property
    def misses(self) -> list[Die]:
        return [die for die in self.dice if not die.hits]

    def throw(self, game: Game, kind: UnitKind, *why: str) -> int:
        fight = game.find(CombatRound)
        return game.roll(self.planet or self.system, self.cause, fight and fight.number, self.player, kind, *why)

    def reroll(self, game: Game, dice: list[Die]) -> None:
        for die in dice:
            die.face = self.throw(game, die.kind, "reroll")

        game.log(_("{player} rolls again: {dice}.", player=self.player, dice=told(dice)))

    @step
    def roll(self, game: Game) -> Next:
        guns = self._guns(game)
        put_to_use(game, (gun.unit for gun in guns))
        for gun in sorted(guns, key=lambda gun: gun.hits_on):
            unit = gun.unit
            planet = unit.planet if planet_shots(game, unit) else None
            for _die in range(gun.dice):
                face = self.throw(game, unit.kind)
                self.dice.append(
                    Die(unit=unit.id, kind=unit.kind, hits_on=gun.hits_on, bonus=gun.bonus, face=face, planet=planet)
                )

        if not self.dice:
            self.cancel()
            return None

        game.log(_("{player} rolls for {cause}: {dice}.", player=self.player, cause=self.cause, dice=told(self.dice)))
        return None

    def _guns(self, game: Game) -> list[Gun]:
        units = still_there(game, self.units)
        if self.cause is Cause.SPACE_CANNON:
            units += [planet for planet in emplacements(game, self.player) if planet.id in self.units]
        if not units:
            return []

        loaded = salvo(game, units, self.target, self.cause, self.system, self.planet, self.shots)
        if loaded.guns and loaded.extra_dice:
            self._give_extra_dice(game, loaded)
        return loaded.guns

    def _give_extra_dice(self, game: Game, loaded: Salvo) -> None:
        """The player may give them to another unit than the best, or go without (FAQ)."""
        by_kind: dict[UnitKind, Gun] = {}
        for gun in loaded.best_first:
            by_kind.setdefault(gun.unit.kind, gun)

        best = loaded.best_first[0]
        question = Choose(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.cause, self.planet or self.system),
            prompt=_("Choose the unit that rolls the extra die for {cause}", cause=self.cause),
            rule=Rule.MODIFIERS,
            options=named(by_kind),
            decline=_("No extra die"),
            suggestion={best.unit.kind.value: 1},
        )
        chosen = fine_point(self, game, question)

        best.dice -= loaded.extra_dice
        for kind in chosen:
            by_kind[kind].dice += loaded.extra_dice

    @step
    def count(self, game: Game) -> Next:
        scored = settle(game, Tally(self, sum(die.hits for die in self.dice)))
        game.log(_n("{player} scores {count} hit.", "{player} scores {count} hits.", scored.hits, player=self.player))

        combat = game.find(Combat)
        number = combat.rounds if combat else 0
        volley = Volley(round=number, player=self.player, cause=self.cause, dice=self.dice, hits=scored.hits)
        if combat:
            combat.volleys.append(volley)
        elif operation := game.find(Operation):
            operation.opening_fire.setdefault(self.planet or self.system, []).append(volley)

        exchange = game.within(Exchange)
        exchange.forfeit += self.forfeit
        exchange.hits.append(
            Hits(
                player=self.target,
                by=self.player,
                count=scored.hits,
                spare_fighters=min(scored.hits, scored.spare_fighters),
                cause=self.cause,
                system=self.system,
                planet=self.planet,
            )
        )
        return None

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("{player} is about to roll for {cause}", player=self.player, cause=self.cause)

        return _("{player} has rolled: {dice}", player=self.player, dice=told(self.dice))


@dataclass
class Tally(Query):
    """The hits that a roll produces."""

    roll: Roll
    hits: int
    spare_fighters: int = 0
    """How many of them must go to other ships than fighters, if there are any."""


def told(dice: list[Die]) -> list[Text]:
    faces: dict[tuple[UnitKind | PlanetId, int], list[int]] = {}
    for die in dice:
        faces.setdefault((die.planet or die.kind, die.hits_on - die.bonus), []).append(die.face)

    return [
        _("{unit} ({needs}+) {faces}", unit=kind, needs=needs, faces=rolled) for (kind, needs), rolled in faces.items()
    ]


class DiceCast(Event):
    """Marks the moment at which both sides have rolled, and no hit has landed."""

    def occasion(self, timing: Timing) -> Text:
        return _("Both sides have rolled")


class HitsAhead(Event):
    """Marks the end of a combat round's step of rolling dice, even if only one side has rolled."""

    def occasion(self, timing: Timing) -> Text:
        return _("The dice of this round have been rolled")


class Exchange(Procedure):
    """Rolls made one after the other, whose hits land at the same moment."""

    rolls: list[Saved]
    sides: list[Seat] = Field(default_factory=list)
    hits: list[Hits] = Field(default_factory=list)
    forfeit: list[UnitId] = Field(default_factory=list)

    @step
    def fire(self, game: Game) -> Next:
        rolls, self.rolls = self.rolls, []
        self.sides = [side for roll in rolls if isinstance(roll, Roll) for side in (roll.player, roll.target)]
        return rolls

    @step
    def review(self, game: Game) -> Next:
        return DiceCast() if len(self.hits) > 1 else None

    @step
    def lose_stakes(self, game: Game) -> Next:
        doomed = still_there(game, self.forfeit)
        return Destroy(units=doomed, reason=_("a reroll without a hit")) if doomed else None

    @step
    def end_rolling(self, game: Game) -> Next:
        is_of_a_round = self.hits and self.hits[0].cause is Cause.COMBAT
        return HitsAhead() if is_of_a_round and game.repertoire.listening(game, HitsAhead, Timing.WHEN) else None

    @step
    def land(self, game: Game) -> Next:
        landing = [hits for hits in self.hits if hits.count]
        return AssignHits(hits=landing) if landing else None


class Reroll(Procedure):
    """A player rolls any of their dice again (86)."""

    bonus: ClassVar[int] = 0

    player: Seat
    rerolled: list[Die] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> Next:
        roll = game.within(Roll)
        alike: dict[str, list[Die]] = {}
        for die in roll.dice:
            alike.setdefault(f"{die.kind}/{'hit' if die.hits else 'miss'}", []).append(die)

        chosen = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.REROLL,
                prompt=_("Choose dice to roll again: {dice}", dice=told(roll.dice)),
                rule=Rule.REROLLS,
                options=[Option(name, name, most=len(dice)) for name, dice in alike.items()],
                decline=_("Keep them all"),
                suggestion=dict(Counter(f"{die.kind}/miss" for die in roll.misses)),
            )
        )

        picked = [die for name, count in chosen.items() for die in self.pick_dice(game, name, alike[name], count)]
        for die in picked:
            die.face = roll.throw(game, die.kind, "reroll")
            die.bonus += self.bonus
            self.rerolled.append(die)

        if self.rerolled:
            game.log(_("{player} rolls again: {dice}.", player=self.player, dice=told(self.rerolled)))
        return None

    def pick_dice(self, game: Game, name: str, dice: list[Die], count: int) -> list[Die]:
        """Of the hits or misses of one kind of unit, the lowest are the least worth keeping."""
        return sorted(dice, key=lambda die: die.face)[:count]
