"""Battle orders: with them on both sides, a battle is fought in one go."""

from enum import StrEnum, auto
from typing import Any

from pydantic import Field

from data.ti4 import UnitKind
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.stances import Stance
from engine.core.procedure import Procedure
from engine.core.question import Answer, Question, Seat
from engine.core.text import Text, _, _n
from engine.core.topics import CoreTopic
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.hits import AssignHits, cheapest_casualties, hits_absorbed
from engine.ti4.rules.rolls import Exchange, salvo
from engine.ti4.rules.space_combat import RETREAT, SpaceCombat
from engine.ti4.rules.units import CHEAPEST_FIRST, Cause
from engine.ti4.state import Game
from engine.ti4.topics import Topic

ROUTINE = frozenset({Topic.RETREAT, Topic.EVACUATE, Topic.LOAD, Topic.REROLL, Topic.GIVE_UP_UNITS, CoreTopic.TARGET})
"""What is asked in a battle, and is answered as the engine suggests."""


class Resolve(StrEnum):
    """What a player does once a space combat goes badly."""

    FIGHT_ON = auto()
    RETREAT = auto()
    ASK = auto()


def is_under_fire(game: Game, player: Seat) -> bool:
    """Whether the player is in a combat, or is shooting or being shot at outside one."""
    if combat := game.find(Combat):
        return player in combat.sides

    volley = game.find(Exchange)
    return volley is not None and player in volley.sides


def strength(game: Game, combat: Combat, side: Seat) -> float:
    """Hits dealt in a round times hits that can be taken: the stronger side by this measure usually wins."""
    forces = combat.forces(game, side)
    if not forces:
        return 0

    firepower = salvo(game, forces, combat.opponent(side), Cause.COMBAT, combat.system, combat.planet).expected_hits
    return firepower * sum(1 + hits_absorbed(game, unit) for unit in forces)


class BattleOrders(Stance):
    losses: list[UnitKind] = Field(default_factory=list)
    """What is lost first. The rest follow, cheapest first."""
    never_sustain: list[UnitKind] = Field(default_factory=list)
    cards: list[str] = Field(default_factory=list)
    """The cards and abilities to use at the first chance. Nothing else is used."""
    resolve: Resolve = Resolve.FIGHT_ON
    last_ships: int | None = None
    """A combat goes badly at this many ships other than fighters. If None, when the other side is stronger."""
    turn: int | None = None
    """The turn with which the orders end, if they are for one battle."""

    def describe(self, game: Game) -> Text:
        clauses = [_("lose {units} first", units=self.losses) if self.losses else _("lose the cheapest units first")]
        if self.never_sustain:
            clauses.append(_("never sustain damage on {units}", units=self.never_sustain))
        clauses.append(_("use {cards}", cards=self.cards) if self.cards else _("use no cards or optional abilities"))

        badly = (
            _("when outgunned")
            if self.last_ships is None
            else _n("when down to {count} ship", "when down to {count} ships", self.last_ships)
        )
        clauses.append(
            {
                Resolve.FIGHT_ON: _("fight to the end"),
                Resolve.RETREAT: _("retreat {badly}", badly=badly),
                Resolve.ASK: _("ask you {badly}", badly=badly),
            }[self.resolve]
        )
        if self.turn is not None:
            return _("In battle: {clauses}. Ends with this turn.", clauses=clauses)

        return _("In battle: {clauses}. Holds until you change it.", clauses=clauses)

    def has_ended(self, game: Game) -> bool:
        return self.turn is not None and (game.turns != self.turn or game.active_player is None)

    def uses(self, game: Game, ability: BaseAbility, event: Procedure) -> bool:
        return ability.id in self.cards and self._is_in_charge(game)

    def waives(self, game: Game, ability: BaseAbility, event: Procedure) -> bool:
        return self._is_in_charge(game)

    def answer(self, game: Game, question: Question[Any]) -> Answer | None:
        if question.reaction or not self._is_in_charge(game):
            return None

        if question.topic == Topic.ASSIGN_HITS:
            return self._casualties(game, question)

        if question.topic == Topic.ANNOUNCE_RETREAT:
            return {RETREAT: 1} if self.resolve is Resolve.RETREAT and self._goes_badly(game) else {}

        asker = game.now.askers.get(question.id)
        if question.topic == Topic.PAY and isinstance(asker, BaseAbility) and asker.id in self.cards:
            return question.suggest()

        # A player who wants the fine points is spared them only in a battle that they have left.
        is_routine = question.topic in ROUTINE or (question.topic == Topic.FINE_POINT and self.turn is not None)
        return question.suggest() if is_routine else None

    def _is_in_charge(self, game: Game) -> bool:
        return is_under_fire(game, self.player) and not (self.resolve is Resolve.ASK and self._goes_badly(game))

    def _goes_badly(self, game: Game) -> bool:
        combat = game.find(SpaceCombat)
        if combat is None or combat.decided:
            return False

        if self.last_ships is None:
            return strength(game, combat, self.player) < strength(game, combat, combat.opponent(self.player))

        return sum(ship.kind is not UnitKind.FIGHTER for ship in combat.forces(game, self.player)) <= self.last_ships

    def _casualties(self, game: Game, question: Question[Any]) -> Answer | None:
        hits = game.within(AssignHits).against(self.player)
        order = list(dict.fromkeys([*self.losses, *CHEAPEST_FIRST]))
        allowed = [o for o in question.options if not (o.value.sustains and o.value.kind in self.never_sustain)]
        ranked = sorted(allowed, key=lambda option: (not option.value.sustains, order.index(option.value.kind)))

        return cheapest_casualties(ranked, hits) if hits else None
