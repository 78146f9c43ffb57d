"""Each player's 16 command counters: on their race sheet, on the board, or in their reinforcements."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from data.ti3 import Pool, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.procedure import Procedure, step
from engine.core.question import Allocate, Answer, Option, Seat
from engine.core.text import Text, _, _n
from engine.hexes import Position
from engine.ti3.state import Game
from engine.ti3.topics import Topic

COUNTERS = 16
USUAL_SHARES = {Pool.COMMAND: 4, Pool.FLEET: 3, Pool.STRATEGY: 2}


@dataclass
class PoolLimit(Query):
    player: Seat
    pool: Pool
    most: int = COUNTERS


def limit_of(game: Game, player: Seat, pool: Pool) -> int:
    return settle(game, PoolLimit(player, pool)).most


def spare_counters(game: Game, player: Seat) -> int:
    on_board = sum(player in system.counters for system in game.systems.values())
    return COUNTERS - on_board - sum(game.players[player].counters.values())


def is_activated(game: Game, player: Seat, system: Position) -> bool:
    return player in game.systems[system].counters


def place_spare_counter(game: Game, player: Seat, system: Position) -> None:
    """From the reinforcements, unless the player has none left or has one there."""
    if spare_counters(game, player) and not is_activated(game, player, system):
        game.systems[system].counters.append(player)
        game.log(_("A command counter of {player} goes into {system}.", player=player, system=system))


def lose_counters(game: Game, player: Seat, pool: Pool, count: int = 1) -> None:
    if lost := min(count, game.players[player].counters[pool]):
        game.players[player].counters[pool] -= lost
        game.log(_("{player} loses {count} from their {pool}.", player=player, count=lost, pool=pool))


def pool_options(game: Game, player: Seat, most: int) -> list[Option[str]]:
    """Where up to so many new counters can go."""
    held, most = game.players[player].counters, min(most, spare_counters(game, player))
    room = {pool: min(most, limit_of(game, player, pool) - held[pool]) for pool in Pool}
    return [Option(pool.value, pool.value, most=room[pool]) for pool in Pool if room[pool] > 0]


def usual_spread(held: Mapping[Pool, int], count: int, options: list[Option[str]]) -> Answer:
    """Each further counter goes where a player is shortest."""
    added = Counter[str]()
    for _counter in range(count):
        if roomy := [Pool(option.id) for option in options if added[option.id] < option.most]:
            added[min(roomy, key=lambda pool: (held[pool] + added[pool]) / USUAL_SHARES[pool]).value] += 1

    return dict(added)


def standing_of(game: Game, player: Seat) -> Text:
    command, fleet, strategy = (game.players[player].counters[pool] for pool in Pool)
    return _(
        "{player} has {command} in the command pool, {fleet} in the fleet supply and {strategy} for strategy.",
        player=player,
        command=command,
        fleet=fleet,
        strategy=strategy,
    )


def add_counters(game: Game, player: Seat, added: Mapping[str, int]) -> None:
    for pool, count in added.items():
        game.players[player].counters[Pool(pool)] += count

    if added:
        game.log(standing_of(game, player))


class GainCommandCounters(Procedure):
    """As far as the reinforcements go."""

    player: Seat
    count: int
    pool: Pool | None = None
    """Where they have to go, if the player has no choice."""

    @step
    def place(self, game: Game) -> None:
        options = [each for each in pool_options(game, self.player, self.count) if self.pool in (None, each.id)]
        count = max((option.most for option in options), default=0)
        question = Allocate(
            seat=self.player,
            topic=Topic.COUNTERS,
            prompt=_n("Place {count} command counter", "Place {count} command counters", count),
            rule=Rule.COMMAND_COUNTERS,
            options=options,
            least=count,
            most=count,
            suggestion=usual_spread(game.players[self.player].counters, count, options),
        )
        add_counters(game, self.player, self.ask(question))
