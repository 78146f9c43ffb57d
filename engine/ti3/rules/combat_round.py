"""One round of a space battle or an invasion."""

from pydantic import Field

from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.casualties import Casualties
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.retreat import Retreat, announcements
from engine.ti3.rules.rolls import HIGHEST_FACE, CombatRoll, Die
from engine.ti3.rules.units import ids_of
from engine.ti3.state import Game
from engine.ti3.timing import Event


class RoundRoll(CombatRoll):
    """Its hits wait until both sides have rolled."""

    def outcome(self, game: Game) -> Next:
        game.within(CombatRound).dice[self.player] = self.dice
        return None


class CombatRound(Event):
    attacker: Seat
    defender: Seat
    system: Position
    number: int
    dice: dict[Seat, list[Die]] = Field(default_factory=dict)
    automatic: dict[Seat, int] = Field(default_factory=dict)
    """The hits that each side scores without a die."""

    @property
    def sides(self) -> tuple[Seat, Seat]:
        return self.attacker, self.defender

    @step
    def announce_retreats(self, game: Game) -> Next:
        battle = game.within(Battle)
        if not battle.is_contested(game):
            self.cancel()
            return None

        return None if battle.planet else announcements(game, battle)

    @step
    def roll(self, game: Game) -> Next:
        battle = game.within(Battle)
        return [
            RoundRoll(
                player=side,
                purpose=self._cause(battle),
                units=ids_of(battle.forces_of(game, side)),
                target=target,
                system=self.system,
                planet=battle.planet,
            )
            for side, target in (self.sides, self.sides[::-1])
        ]

    @step
    def remove_casualties(self, game: Game) -> Next:
        """The attacker's first."""
        battle = game.within(Battle)
        return [
            Casualties(
                player=side, by=by, hits=hits, cause=self._cause(battle), system=self.system, planet=battle.planet
            )
            for side, by in (self.sides, self.sides[::-1])
            if (hits := self.automatic.get(by, 0) + sum(die.hits for die in self.dice.get(by, ())))
        ]

    @step
    def retreat(self, game: Game) -> Next:
        battle = game.within(Battle)
        retreats, battle.retreats = battle.retreats, {}
        if not battle.is_contested(game):
            return None

        for side, refuge in retreats.items():
            return Retreat(player=side, system=self.system, refuge=refuge)

        return self._break_stalemate(game, battle)

    def _break_stalemate(self, game: Game, battle: Battle) -> list[Procedure]:
        if self.number == 1 or any(die.needs <= HIGHEST_FACE for dice in self.dice.values() for die in dice):
            return []

        game.log(_("Neither side can score a hit, so the attack fails."))
        return destroy(battle.forces_of(game, self.attacker), Cause.LIMIT)

    @staticmethod
    def _cause(battle: Battle) -> Cause:
        return Cause.INVASION if battle.planet else Cause.SPACE_BATTLE

    def occasion(self, timing: Timing) -> Text:
        return _("Round {number} of the battle in {system}", number=self.number, system=self.system)


class SpaceRound(CombatRound):
    pass


class InvasionRound(CombatRound):
    pass


def next_round(game: Game, battle: Battle) -> CombatRound | None:
    if not battle.is_contested(game):
        return None

    assert battle.defender
    battle.round += 1
    kind = InvasionRound if battle.planet else SpaceRound
    return kind(attacker=battle.attacker, defender=battle.defender, system=battle.system, number=battle.round)
