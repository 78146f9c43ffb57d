"""Puts supposed forces on a copy of the board, so that the rules can be asked about them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Protocol, TypeAlias, TypeVar, cast

import numpy as np

from data.ti4 import PlanetId, UnitKind
from engine.core.abilities.table import Effect
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import usable
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.ti4.abilities import Ability, abilities_of
from engine.ti4.odds.battle import Battle, Unworkable
from engine.ti4.odds.forces import ATTACKER, DEFENDER, SIDES, Layout, Needs, Numbers, Pairs, Truths, distinct
from engine.ti4.odds.models import OPENERS, Model
from engine.ti4.odds.relevance import IN_BATTLE, held, holds_sway_over, model_of
from engine.ti4.odds.roster import Roster, aloft, kinds_of
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.units import Cause, sheet_of, sheets_of, still_there
from engine.ti4.state import Game, Unit, UnitId

T = TypeVar("T")
Question: TypeAlias = Callable[[Game], T]


class Enlister(Protocol):
    joined: list[UnitId]

    def troops(self, game: Game, system: str) -> list[Unit]: ...


class Field:
    """The space of the system, or the planet with the invader's troops on it and their ships above."""

    def __init__(self, battle: Battle, planet: PlanetId | None) -> None:
        self.battle, self.system, self.planet = battle, battle.system, planet
        self.seats = battle.attacker, battle.holder if planet else battle.defender
        self.combat = battle.ground_combat() if planet else battle.space_combat()

        effects = [effect for effect in battle.game.effects if not planet or effect.until is None]
        abilities = [effect.ability for effect in effects if isinstance(effect.ability, Ability)]
        called = [ability for ability in abilities if model_of(type(ability)) is Model.ENLISTS_TROOPS]
        self._effects = [effect for effect in effects if effect.ability not in called]
        self._game = battle.game.model_copy(
            update={"stack": [*battle.game.stack, self.combat], "effects": self._effects}
        )

        self.enlisted = {self.seats.index(call.player): self._joined(call) for call in called}
        """By side, the ground forces that have joined the space combat already."""
        self.enlisters = {} if planet else self.holders(Model.ENLISTS_TROOPS)
        self.enlisters |= {self.seats.index(call.player): call for call in called}

        self.rosters = self._on_the_ground(planet) if planet else [self._in_space(side) for side in SIDES]
        self.layout = Layout(self._needs())
        combatants = {unit.kind for roster in self.rosters for unit in roster.combatants}
        self.fighting = tuple(kind for kind in self.layout.kinds if kind in combatants)
        self.kinds = [[kind for kind in self.layout.kinds if kind in roster.counts] for roster in self.rosters]
        self.aboard = [list(kinds_of(roster.passengers)) for roster in self.rosters]
        self.telling = [self.with_sway(side, IN_BATTLE, self.aboard[side]) for side in SIDES]
        """By side, the kinds whose mere presence may change what the rules answer."""

        cast_out = [unit for seat in self.seats for unit in aloft(self._game, seat, self.system)]
        cast_out += [unit for roster in self.rosters for unit in roster.fighting if planet]
        self._scenery = dict(battle.game.units)
        for unit in cast_out:
            del self._scenery[unit.id]

    def _joined(self, call: Ability) -> list[Unit]:
        return still_there(self._game, cast(Enlister, call).joined)

    def _in_space(self, side: int) -> Roster:
        roster = Roster.in_space(self._game, self.seats[side], self.system)
        if side in self.enlisted:
            joined = self.enlisted[side]
            passengers = [unit for unit in roster.passengers if unit not in joined]
            return replace(roster, fighting=[*roster.fighting, *joined], passengers=passengers)

        if side in self.enlisters:
            return replace(roster, reserves=cast(Enlister, self.enlisters[side]).troops(self._game, self.system))

        return roster

    def _on_the_ground(self, planet: PlanetId) -> list[Roster]:
        garrison = Roster.of_garrison(self._game, self.seats[DEFENDER], planet)
        if DEFENDER in self.holders(Model.ADDS_AN_INFANTRY):
            recruit = Unit(
                id=UnitId(0), owner=self.seats[DEFENDER], kind=UnitKind.INFANTRY, system=self.system, planet=planet
            )
            garrison = replace(garrison, reserves=[recruit])

        return [Roster.of_invader(self._game, self.seats[ATTACKER], planet), garrison]

    def _needs(self) -> Needs:
        attacker, defender = self.rosters
        combatants = [*attacker.combatants, *defender.combatants]
        carried = [kinds_of([*roster.passengers, *self.troops(side)]) for side, roster in enumerate(self.rosters)]
        calls = [
            Effect(ability=call.model_copy(update={"joined": [unit.id for unit in self.troops(side)]}), until=None)
            for side, call in self.enlisters.items()
        ]
        at_war = self._game.model_copy(update={"effects": [*self._effects, *calls]}) if calls else self._game
        return Needs(
            units=attacker.counts | defender.counts,
            sturdy={unit.kind for unit in combatants if sheet_of(at_war, unit).sustain_damage},
            passengers=carried[ATTACKER] | carried[DEFENDER],
            openers=0 if self.planet else max(len(held(self.battle, seat, OPENERS)) for seat in self.seats),
            tells_old_damage=bool(self.holders(Model.REPAIRS_OLD_DAMAGE)),
        )

    def troops(self, side: int) -> list[Unit]:
        """The ground forces that fight in space if a force is enlisted."""
        return [] if self.planet else self.enlisted.get(side, self.rosters[side].reserves)

    def ashore(self, side: int) -> list[Unit]:
        return [unit for unit in self.troops(side) if unit.planet]

    def holders(self, model: Model) -> dict[int, Ability]:
        """The ability of a model, for each side that may use one. No model says what two of them do together."""
        found = {side: held(self.battle, self.seats[side], [model]) for side in SIDES}
        if several := [ability.card for abilities in found.values() if abilities[1:] for ability in abilities]:
            raise Unworkable(*several)

        return {side: abilities[0] for side, abilities in found.items() if abilities}

    def with_sway(self, side: int, queries: frozenset[type], passengers: Sequence[UnitKind] = ()) -> list[UnitKind]:
        """The kinds of a side's units, or of these passengers, with an ability that modifies one of these queries."""
        box, sheets = self._game.box, sheets_of(self._game, self.seats[side])
        return [
            kind
            for kind in dict.fromkeys([*self.kinds[side], *passengers])
            if any(holds_sway_over(ability, queries) for ability in abilities_of(box, sheets[kind].id))
        ]

    def suppose(self, forces: Sequence[int], using: Sequence[Ability] = ()) -> Game:
        """The game with these forces, and these abilities in force. It is good until the next call."""
        game, layout, ids, abilities = self._game, self.layout, map(UnitId, count(-1, -1)), list(using)
        game.units = dict(self._scenery)

        def place(seat: Seat, kind: UnitKind, planet: PlanetId | None, *, damaged: bool = False) -> UnitId:
            unit = Unit(id=next(ids), owner=seat, kind=kind, system=self.system, planet=planet, damaged=damaged)
            game.units[unit.id] = unit
            return unit.id

        for side, (seat, force) in enumerate(zip(self.seats, forces, strict=True)):
            for kind, digit in layout.passengers.items():
                for _passenger in range(digit.of(force)):
                    place(seat, kind, None)

            placed: dict[UnitKind, list[UnitId]] = {}
            for kind in self.kinds[side]:
                planet, damaged = self.planet if kind in self.fighting else None, layout.damaged[kind].of(force)
                numbers = range(layout.count[kind].of(force))
                placed[kind] = [place(seat, kind, planet, damaged=number < damaged) for number in numbers]

            if joined := [unit for kind in kinds_of(self.troops(side)) for unit in placed[kind]]:
                abilities.append(self.enlisters[side].model_copy(update={"joined": joined}))

        game.effects = [*self._effects, *(Effect(ability=ability, until=None) for ability in abilities)]
        return game

    def ask(self, question: Question[T], pairs: Pairs, using: Sequence[Ability] = ()) -> tuple[list[T], Numbers]:
        """The answer for each different pair, and which is whose. Strip the pairs of all that has no bearing on it."""
        samples, which = distinct(*pairs)
        return [question(self.suppose(pair, using)) for pair in pairs[:, samples].T.tolist()], which

    def whether(self, question: Question[bool], pairs: Pairs) -> Truths:
        answers, which = self.ask(question, pairs)
        return np.array(answers, bool)[which]

    def both_remain(self, pairs: Pairs) -> Truths:
        return np.asarray(self.layout.only(pairs, self.fighting).all(axis=0))

    @cached_property
    def next_round(self) -> CombatRound:
        return self.battle.next_round(self.combat)

    def roll(self, player: Seat, target: int, cause: Cause) -> Roll:
        seat = self.seats[target]
        return Roll(player=player, target=seat, cause=cause, units=[], system=self.system, planet=self.planet)

    def usable(self, game: Game, event: Procedure) -> list[Ability]:
        """The abilities that the players can use as this begins."""
        return [ability for ability in usable(game, event, Timing.WHEN) if not ability.hidden]
