"""Taking hits."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import Field

from data.ti3 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Answer, Option, Refusal, Seat
from engine.core.text import Text, _, _n
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti3.rules.battle import Cause, forces
from engine.ti3.rules.destruction import Damage, destroy
from engine.ti3.rules.units import Groups, ids_of, of_kind, sheet_of, still_there
from engine.ti3.state import NEUTRAL, Game, Unit, UnitId
from engine.ti3.timing import Event
from engine.ti3.topics import Topic

SUSTAIN, LOSE = "sustain", "lose"


@dataclass
class Exposure(Query):
    """Which of a player's units can take the hits."""

    player: Seat
    by: Seat | None
    cause: Cause
    units: list[Unit]
    first: list[Unit] = field(default_factory=list)
    """Those that have to take all that they can, before any other."""


def hits_to_destroy(game: Game, unit: Unit) -> int:
    return 2 if not unit.damaged and sheet_of(game, unit).sustains else 1


class Casualties(Event):
    """In the window before it, abilities may change the `hits`."""

    player: Seat
    hits: int
    cause: Public[Cause]
    system: Position
    planet: PlanetId | None = None
    by: Seat | None = None
    among: list[UnitId] | None = None
    """If the hits are for certain units only."""
    heavy: int = 0
    """So many of the hits go to fighters only if nothing else is left. They are taken first."""
    struck: list[UnitId] = Field(default_factory=list)
    doomed: list[UnitId] = Field(default_factory=list)
    """What has been chosen to be damaged, and to be lost."""

    def exposure(self, game: Game) -> Exposure:
        units = forces(game, self.player, self.system, self.planet)
        if self.cause is Cause.BARRAGE:
            units = of_kind(units, UnitKind.FIGHTER)
        if self.among is not None:
            units = [unit for unit in units if unit.id in self.among]

        return settle(game, Exposure(self.player, self.by, self.cause, units))

    @step
    def assign(self, game: Game) -> Next:
        exposure = self.exposure(game)
        units = exposure.first or exposure.units
        if self.hits <= 0 or not units:
            self.finish()
            return None

        hits = self.hits
        if self.heavy > 0 and (ships := [unit for unit in units if unit.kind is not UnitKind.FIGHTER]):
            units, hits = ships, min(self.heavy, hits)

        damaged, lost = self._choose(game, units, hits)
        if any(player.action_cards for player in game.players.values()):
            # A card can be played between a ship's two hits (FAQ).
            damaged += [unit for unit in lost if hits_to_destroy(game, unit) > 1]

        self.struck, self.doomed = ids_of(damaged), ids_of(lost)
        self.count_off(len(damaged))
        return Damage(player=self.player, units=self.struck, cause=self.cause, by=self.by) if damaged else None

    @step
    def remove(self, game: Game) -> Next:
        """If a card has destroyed or repaired one of the damaged ships, the other hits are assigned anew."""
        self.go_to(self.assign)
        if sum(ship.damaged for ship in still_there(game, self.struck)) < len(self.struck):
            return None

        lost = still_there(game, self.doomed)
        self.count_off(sum(hits_to_destroy(game, unit) for unit in lost))
        return destroy(lost, self.cause, self.by)

    def count_off(self, hits: int) -> None:
        self.hits, self.heavy = max(0, self.hits - hits), max(0, self.heavy - hits)

    def _choose(self, game: Game, units: list[Unit], hits: int) -> tuple[list[Unit], list[Unit]]:
        """Those that are damaged, and those that are lost."""
        if hits >= sum(hits_to_destroy(game, unit) for unit in units):
            return [], units

        groups = Groups(game, units)
        question = self._question(game, groups, hits)
        chosen = question.read(question.suggest()) if self.player == NEUTRAL else self.ask(question)
        damaged = [unit for (fate, name), count in chosen.items() if fate == SUSTAIN for unit in groups[name][-count:]]
        return damaged, groups.take({name: count for (fate, name), count in chosen.items() if fate == LOSE})

    def _question(self, game: Game, groups: Groups, hits: int) -> Allocate[tuple[str, str]]:
        toughness = {name: hits_to_destroy(game, units[0]) for name, units in groups.items()}
        fates = [(SUSTAIN, name, 1) for name in groups if toughness[name] > 1]
        fates += [(LOSE, name, toughness[name]) for name in groups if toughness[name] <= hits]

        def twice(chosen: Mapping[tuple[str, str], int]) -> Refusal | None:
            for name, units in groups.items():
                if chosen.get((SUSTAIN, name), 0) + chosen.get((LOSE, name), 0) > len(units):
                    reason = _("Losing a ship that can sustain damage takes both of its hits.")
                    return Refusal(reason, Rule.SPACE_BATTLE)

            return None

        return Allocate(
            seat=self.player,
            topic=Topic.CASUALTIES,
            prompt=_n("Take {count} hit", "Take {count} hits", hits),
            rule=Rule.INVASION if self.planet else Rule.SPACE_BATTLE,
            options=[
                Option(f"{fate}/{name}", (fate, name), _label(fate, name), most=len(groups[name]), worth=worth)
                for fate, name, worth in fates
            ],
            least=hits,
            most=hits,
            too_much=twice,
            suggestion=_cheapest(groups, toughness, hits),
        )

    def occasion(self, timing: Timing) -> Text:
        return _n("{player} takes {count} hit", "{player} takes {count} hits", self.hits, player=self.player)


def _label(fate: str, name: str) -> Text:
    return _("Damage: {unit}", unit=name) if fate == SUSTAIN else _("Lose: {unit}", unit=name)


def _cheapest(groups: Groups, toughness: Mapping[str, int], hits: int) -> Answer:
    """All that can are damaged first, and then the cheapest are lost."""
    units = [name for name, alike in groups.items() for _unit in alike]
    damaged = Counter([name for name in units if toughness[name] > 1][:hits])
    lost = Counter(units[: hits - damaged.total()])
    return {
        **{f"{SUSTAIN}/{name}": count for name, count in (damaged - lost).items()},
        **{f"{LOSE}/{name}": count for name, count in lost.items()},
    }
