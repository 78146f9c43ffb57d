"""Command tokens and their three pools (rules 28, 45 and 46)."""

from collections import Counter
from dataclasses import dataclass

from data.ti4 import Pool, Rank, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Seat, named, tidy
from engine.core.standstill import surveying
from engine.core.text import _, _n
from engine.hexes import Position
from engine.ti4.rules.roles import ships_in, takes_fleet_pool
from engine.ti4.state import Game
from engine.ti4.topics import Topic

TOKENS = 16


@dataclass
class PoolLimit(Query):
    """The most tokens that a pool may hold."""

    player: Seat
    pool: Pool
    most: int = TOKENS


@dataclass
class FleetLimit(Query):
    """The most ships other than fighters that a player may have in one system."""

    player: Seat
    ships: int


def fleet_tokens(game: Game, player: Seat) -> int:
    """With those of other players."""
    sheet = game.players[player]
    return sheet.tokens[Pool.FLEET] + len(sheet.foreign_tokens)


def fleet_limit(game: Game, player: Seat) -> int:
    return settle(game, FleetLimit(player, fleet_tokens(game, player))).ships


def pool_limit(game: Game, player: Seat, pool: Pool) -> int:
    return settle(game, PoolLimit(player, pool)).most


def activated_systems(game: Game, player: Seat) -> list[Position]:
    return [position for position, system in game.systems.items() if player in system.tokens]


def spare_tokens(game: Game, player: Seat) -> int:
    """The tokens in a player's reinforcements."""
    abroad = sum([player in other.foreign_tokens for other in game.players.values()])
    return TOKENS - sum(game.players[player].tokens.values()) - len(activated_systems(game, player)) - abroad


def spend_token(game: Game, player: Seat, pool: Pool) -> None:
    game.players[player].tokens[pool] -= 1


def discard_token(game: Game, player: Seat, pool: Pool) -> None:
    """Return a token from a pool to the reinforcements, if there is one. Those of other players go last."""
    if game.players[player].tokens[pool]:
        spend_token(game, player, pool)
        game.log(_("{player} loses a token from the {pool}.", player=player, pool=pool))
    elif pool is Pool.FLEET and (owners := _least_missed_first(game, player)):
        return_foreign_token(game, player, owners[0])


def return_foreign_token(game: Game, player: Seat, owner: Seat) -> None:
    game.players[player].foreign_tokens.remove(owner)
    game.log(_("{player} gives up the command token of {owner}.", player=player, owner=owner))


def _least_missed_first(game: Game, player: Seat) -> list[Seat]:
    """The owners of a player's foreign tokens: those with a locked commander, and then the latest."""

    def has_commander(owner: Seat) -> bool:
        return any(game.box.leaders[card].rank is Rank.COMMANDER for card in game.players[owner].leaders)

    latest_first = game.players[player].foreign_tokens[::-1]
    return sorted(latest_first, key=has_commander)


def which_fleet_token(game: Game, player: Seat) -> Choose[Seat]:
    own = [player] if game.players[player].tokens[Pool.FLEET] else []
    return Choose(
        seat=player,
        topic=Topic.GIVE_UP_TOKEN,
        about=(Pool.FLEET,),
        prompt=_("Choose whose token leaves your fleet pool"),
        rule=Rule.FLEET_POOL,
        options=named([*own, *_least_missed_first(game, player)]),
    )


def add_token(game: Game, player: Seat, pool: Pool) -> None:
    """Move a token from the reinforcements to a given pool, if that can be done."""
    tokens = game.players[player].tokens
    if spare_tokens(game, player) and tokens[pool] < pool_limit(game, player, pool):
        tokens[pool] += 1
        game.log(_("{player} adds a token to the {pool}.", player=player, pool=pool))


@surveying
def _suggested_pools(game: Game, player: Seat, start: dict[Pool, int], count: int) -> dict[Pool, int]:
    """Hand out tokens so that no fleet shrinks, then mostly to the tactic pool."""
    fleets = Counter([u.system for u in game.units_of(player) if not u.planet and takes_fleet_pool(game, u)])
    allowance = fleet_limit(game, player) - game.players[player].tokens[Pool.FLEET]
    needed = max(fleets.values(), default=0) - allowance

    usual = 3 - len(game.players[player].foreign_tokens)

    tokens = dict(start)
    wishes = [(Pool.FLEET, needed), (Pool.TACTIC, 2), (Pool.FLEET, usual), (Pool.STRATEGY, 1), (Pool.TACTIC, 3)]
    wishes += [(Pool.STRATEGY, 2), (Pool.FLEET, needed + 1), (Pool.TACTIC, 5), (Pool.STRATEGY, 3)]
    limits = {pool: pool_limit(game, player, pool) for pool in Pool}
    for pool, wanted in [*wishes, (Pool.TACTIC, TOKENS)]:
        added = max(0, min(count, min(wanted, limits[pool]) - tokens[pool]))
        tokens[pool] += added
        count -= added

    return tokens


def log_pools(game: Game, player: Seat) -> None:
    tokens = game.players[player].tokens
    game.log(
        _(
            "{player} has {tactic}/{fleet}/{strategy} command tokens.",
            player=player,
            tactic=tokens[Pool.TACTIC],
            fleet=tokens[Pool.FLEET],
            strategy=tokens[Pool.STRATEGY],
        )
    )


class GainTokens(Procedure):
    """A player puts new tokens into the pools of their choice, as far as the reinforcements last (46.2, 46.3)."""

    player: Seat
    count: int

    @step
    def gain(self, game: Game) -> Next:
        tokens = game.players[self.player].tokens
        count = min(self.count, spare_tokens(game, self.player))
        if not count:
            return None

        room = {pool: min(count, pool_limit(game, self.player, pool) - tokens[pool]) for pool in Pool}
        suggested = _suggested_pools(game, self.player, tokens, count)
        gained = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.GAIN_TOKENS,
                prompt=_n("Gain {count} command token", "Gain {count} command tokens", count),
                rule=Rule.COMMAND_TOKENS,
                options=[
                    Option(pool.value, pool, detail=_("Holds {count}", count=tokens[pool]), most=room[pool])
                    for pool in Pool
                    if room[pool] > 0
                ],
                least=count,
                most=count,
                suggestion=tidy({pool.value: suggested[pool] - tokens[pool] for pool in Pool}),
            )
        )

        for pool, added in gained.items():
            tokens[pool] += added
        log_pools(game, self.player)
        return None


@surveying
def which_pools(game: Game, player: Seat, gained: int) -> Allocate[Pool]:
    total = sum(game.players[player].tokens.values()) + min(gained, spare_tokens(game, player))
    suggested = _suggested_pools(game, player, dict.fromkeys(Pool, 0), total)
    options = [Option(pool.value, pool, most=min(total, pool_limit(game, player, pool))) for pool in Pool]
    return Allocate(
        seat=player,
        topic=Topic.ARRANGE_TOKENS,
        prompt=_("Arrange your {total} command tokens", total=total),
        rule=Rule.COMMAND_TOKENS,
        options=options if total else [],
        least=total,
        most=total,
        suggestion=tidy({pool.value: count for pool, count in suggested.items()}),
    )


class Redistribute(Procedure):
    """A player gains tokens and arranges all three pools anew (49.2, 73.5)."""

    player: Seat
    gained: int = 0
    arranged: dict[Pool, int] | None = None

    @step
    def arrange(self, game: Game) -> Next:
        self.arranged = self.ask(which_pools(game, self.player, self.gained))
        return None

    @step
    def lay_out(self, game: Game) -> Next:
        game.players[self.player].tokens = {pool: (self.arranged or {}).get(pool, 0) for pool in Pool}
        log_pools(game, self.player)
        return None


class LoseToken(Procedure):
    """A player returns a token of their choice from their command sheet."""

    player: Seat
    pool: Pool | None = None

    @step
    def choose(self, game: Game) -> Next:
        self.pool = self.pick_or_decline(_which_pool(game, self.player))
        return None

    @step
    def give_up(self, game: Game) -> Next:
        if self.pool:
            discard_token(game, self.player, self.pool)
        return None


class LoseFleetTokens(Procedure):
    """Players lose a token each time that they are named. Whoever has only those of others chooses among them."""

    players: list[Seat]

    @step
    def give_up(self, game: Game) -> Next:
        if not self.players:
            return None

        player = self.players[0]
        if game.players[player].tokens[Pool.FLEET]:
            discard_token(game, player, Pool.FLEET)
        elif owner := self.pick_or_decline(which_fleet_token(game, player)):
            return_foreign_token(game, player, owner)

        self.players = self.players[1:]
        self.go_to(self.give_up)
        return None


class PlaceToken(Procedure):
    """A player's token goes into a system: from the reinforcements, or else from their sheet (46.3, 46.6)."""

    player: Seat
    system: Position

    @step
    def place(self, game: Game) -> Next:
        if self.player in game.systems[self.system].tokens or game.players[self.player].eliminated:
            return None

        if not spare_tokens(game, self.player):
            pool = self.pick_or_decline(_which_pool(game, self.player))
            if pool is None:
                return None
            spend_token(game, self.player, pool)

        game.systems[self.system].tokens.append(self.player)
        game.log(_("{player} places a command token in {system}.", player=self.player, system=self.system))
        return None


class LiftToken(Procedure):
    """A player takes one of their tokens off the board."""

    player: Seat

    @step
    def lift(self, game: Game) -> Next:
        systems = sorted(activated_systems(game, self.player), key=lambda s: -len(ships_in(game, s, self.player)))
        system = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.LIFT_TOKEN,
                prompt=_("Take one of your command tokens off the board"),
                rule=Rule.COMMAND_TOKENS,
                options=named(systems),
            )
        )
        if system is None:
            return None

        game.systems[system].tokens.remove(self.player)
        game.log(_("{player} takes their command token out of {system}.", player=self.player, system=system))
        return None


def _which_pool(game: Game, player: Seat) -> Choose[Pool]:
    tokens = game.players[player].tokens
    return Choose(
        seat=player,
        topic=Topic.GIVE_UP_TOKEN,
        prompt=_("Give up a token from one of your pools"),
        rule=Rule.COMMAND_TOKENS,
        options=named(pool for pool in (Pool.STRATEGY, Pool.TACTIC, Pool.FLEET) if tokens[pool]),
    )
