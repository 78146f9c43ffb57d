"""Victory points, and the end of the game (rule 68)."""

from collections.abc import Iterable

from engine.core.question import Seat
from engine.core.result import Result
from engine.core.text import _, _n
from engine.ti4.rules.initiative import initiative_order
from engine.ti4.state import Game


def gain_points(game: Game, player: Seat, count: int = 1) -> None:
    if game.winner is not None:
        return

    sheet = game.players[player]
    sheet.points = min(game.goal, sheet.points + count)
    game.log(
        _n(
            "{player} gains {count} victory point and has {total}.",
            "{player} gains {count} victory points and has {total}.",
            count,
            player=player,
            total=sheet.points,
        )
    )

    if sheet.points == game.goal:
        declare_winner(game, player)


def each_gains_a_point(game: Game, players: Iterable[Seat]) -> None:
    """Of several who reach the goal at once, the first in initiative order wins (68.7)."""
    gaining = set(players)
    for seat in initiative_order(game):
        if seat in gaining:
            gain_points(game, seat)


def lose_point(game: Game, player: Seat) -> None:
    sheet = game.players[player]
    if sheet.points and game.winner is None:
        sheet.points -= 1
        game.log(_("{player} loses a victory point and has {total}.", player=player, total=sheet.points))


def leaders(game: Game) -> list[Seat]:
    """Everyone with the most points, in initiative order (68.5)."""
    most = max(game.players[seat].points for seat in game.seats)
    return [seat for seat in initiative_order(game) if game.players[seat].points == most]


def stragglers(game: Game) -> list[Seat]:
    fewest = min(game.players[seat].points for seat in game.seats)
    return [seat for seat in initiative_order(game) if game.players[seat].points == fewest]


def declare_winner(game: Game, player: Seat) -> None:
    game.result = Result((player,), on_points=game.players[player].points >= game.goal)
    game.log(_("{player} wins the game!", player=player), heading=True)
