"""Holding the units of another player (rule 17 of reference 2.0)."""

from collections import Counter
from collections.abc import Iterable, Iterator

from data.ti4 import UnitKind
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.rules.off_board import give_back, kept_by
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.units import UNLIMITED, in_reinforcements, remove
from engine.ti4.state import Game, KeptUnit, Unit


def blockaders(game: Game, player: Seat) -> set[Seat]:
    """Those who have ships at one of a player's space docks, where the player has none (14.2)."""
    docks = {dock.system for dock in game.units_of(player, UnitKind.SPACE_DOCK)}
    fleets = ({ship.owner for ship in ships_in(game, system)} for system in docks)
    return {owner for owners in fleets if player not in owners for owner in owners}


def may_capture(game: Game, player: Seat, owner: Seat) -> bool:
    """Not from a blockader (17.6)."""
    return owner not in blockaders(game, player)


def capture(game: Game, player: Seat, units: Iterable[Unit]) -> None:
    """Units that are on the board, or that have just left it. Those that cannot be captured stay where they are."""
    caught = [unit for unit in units if may_capture(game, player, unit.owner)]
    remove(game, [unit for unit in caught if unit.id in game.units])

    for owner in dict.fromkeys(unit.owner for unit in caught):
        capture_spare(game, player, owner, [unit.kind for unit in caught if unit.owner == owner])


def capture_spare(game: Game, player: Seat, owner: Seat, kinds: Iterable[UnitKind]) -> None:
    """Pieces from the owner's reinforcements, as far as they last."""
    if not may_capture(game, player, owner):
        return

    caught: Counter[str] = Counter()
    for kind in kinds:
        if in_reinforcements(game, owner, kind) != 0:
            game.kept_units.append(KeptUnit(owner=owner, kind=kind, keeper=player))
            caught[kind.value] += 1

    if caught:
        game.log(_("{player} captures {units} of {owner}.", player=player, units=dict(caught), owner=owner))


def captives(game: Game, player: Seat, kind: UnitKind | None = None) -> list[KeptUnit]:
    return [unit for unit in kept_by(game, player) if kind in (None, unit.kind)]


def hostages(game: Game, player: Seat, owner: Seat) -> list[KeptUnit]:
    """The captives that a deal or a blockade can free. Fighters and infantry belong to nobody (17.3)."""
    return [unit for unit in captives(game, player) if unit.owner == owner and unit.kind not in UNLIMITED]


def count_captives(units: Iterable[KeptUnit]) -> dict[str, int]:
    return dict(Counter(unit.kind.value for unit in units))


def release(game: Game, units: list[KeptUnit]) -> None:
    """One player's captives go back."""
    give_back(game, units)
    for owner in dict.fromkeys(unit.owner for unit in units):
        freed = count_captives(unit for unit in units if unit.owner == owner)
        game.log(_("{player} returns {units} to {owner}.", player=units[0].keeper, units=freed, owner=owner))


def rescues(game: Game) -> Iterator["Rescue"]:
    for keeper in dict.fromkeys(unit.keeper for unit in game.kept_units):
        for blockader in sorted(blockaders(game, keeper)):
            if hostages(game, keeper, blockader):
                yield Rescue(player=blockader, keeper=keeper)


class Rescue(Procedure):
    """A player who blockades a space dock gets back what its owner has captured of theirs (17.2c)."""

    player: Seat
    keeper: Seat

    @step
    def free(self, game: Game) -> Next:
        release(game, hostages(game, self.keeper, self.player))
        return None
