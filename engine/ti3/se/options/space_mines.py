"""Space mines."""

from pydantic import Field

from data.ti3 import Rule, UnitKind
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.arrival import Arrival
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.casualties import Casualties
from engine.ti3.rules.mines import MineRisk, enemy_mines_in, mines_left, place_mine, remove_mine
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.rolls import Die, Throw
from engine.ti3.rules.shipyards import Extra, Extras
from engine.ti3.rules.space_cannon import CannonFire
from engine.ti3.rules.units import CAPITAL_SHIPS, RANK, of_kind, still_there
from engine.ti3.sources import TableRule
from engine.ti3.state import NEUTRAL, Game, UnitId
from engine.ti3.topics import Topic

PRICE = 2


class SpaceMine(TableRule):
    """Ships that arrive outside a movement meet the mines at once."""

    window = After(Arrival)

    def applies(self, game: Game, arrival: Arrival) -> bool:
        return not game.find(Movement) and bool(enemy_mines_in(game, arrival.system, arrival.player))

    @step
    def resolve(self, game: Game) -> Next:
        arrival = game.within(Arrival)
        return Minefield(player=arrival.player, system=arrival.system, ships=arrival.ships)

    @modifies
    def offer_mine(self, game: Game, extras: Extras) -> None:
        if mines_left(game) and of_kind(game.units_in(extras.system, extras.player), UnitKind.CRUISER):
            deed = LayMine(player=extras.player, system=extras.system)
            extras.offered.append(Extra(self.card, _("{card}", card=self.card), PRICE, deed))


class MinesAhead(TableRule):
    """After the PDS have fired, those where a ship has arrived, and those where it has loaded on the way."""

    card = SpaceMine.card
    for_each_player = True
    window = After(Movement)
    later = After(CannonFire)

    exposed: dict[Position, list[UnitId]] = Field(default_factory=dict)

    def applies(self, game: Game, movement: Movement) -> bool:
        return movement.player == self.player and bool(self._exposed(game, movement))

    @step
    def aim(self, game: Game) -> Next:
        self.exposed = self._exposed(game, game.within(Movement))
        return None

    def follow_up(self, game: Game) -> Next:
        return [Minefield(player=self.player, system=system, ships=ships) for system, ships in self.exposed.items()]

    def _exposed(self, game: Game, movement: Movement) -> dict[Position, list[UnitId]]:
        exposed: dict[Position, list[UnitId]] = {}
        for ship, (_start, *way) in movement.routes.items():
            for system in dict.fromkeys(each for each in way if each in (way[-1], *movement.calls.get(ship, ()))):
                if enemy_mines_in(game, system, self.player):
                    exposed.setdefault(system, []).append(ship)

        return exposed


class LayMine(Procedure):
    player: Seat
    system: Position

    @step
    def lay(self, game: Game) -> None:
        place_mine(game, self.player, self.system)


class Minefield(Procedure):
    """However many mines there are, each ship rolls once, and one mine goes."""

    player: Seat
    system: Position
    ships: list[UnitId]

    @step
    def set_off(self, game: Game) -> Next:
        ships = sorted(of_kind(still_there(game, self.ships), *CAPITAL_SHIPS), key=lambda ship: -RANK[ship.kind])
        question = Choose(
            seat=self.player,
            topic=Topic.SWEEP,
            prompt=_("Whose mine in {system} goes off?", system=self.system),
            rule=Rule.MOVEMENT,
            options=named(enemy_mines_in(game, self.system, self.player) if ships else ()),
        )
        owner = self.pick_or_decline(question)
        if owner is None:
            return None

        remove_mine(game, owner, self.system)
        needs = settle(game, MineRisk(self.player)).needs
        dice = [Die(needs=needs, unit=ship.id, kind=ship.kind) for ship in ships]
        return MineRoll(player=self.player, purpose=SpaceMine.card, dice=dice, by=None if owner == NEUTRAL else owner)


class MineRoll(Throw):
    by: Seat | None

    def outcome(self, game: Game) -> Next:
        return [
            Casualties(player=self.player, by=self.by, hits=1, cause=Cause.ABILITY, system=ship.system, among=[ship.id])
            for ship in still_there(game, [die.unit for die in self.dice if die.hits and die.unit])
        ]
