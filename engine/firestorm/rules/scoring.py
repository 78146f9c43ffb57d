"""Victory points, and every way to win or lose (1.4, 2.5, 4.9)."""

from collections.abc import Iterable

from data.firestorm.words import Duration
from engine.core.drawing import tell_of_draw
from engine.core.question import Seat
from engine.core.result import Result
from engine.core.text import Text, _, _n
from engine.firestorm.pieces import Piece
from engine.firestorm.rules import zones
from engine.firestorm.state import SEATS, Firestorm

POINTS_TO_WIN = 6
POINTS_BY_CLASS = {1: 2, 2: 3}
TRIANGLE = 3


def score(game: Firestorm, seat: Seat, points: int) -> None:
    total = game.points[game.team_of(seat)[0]] = game.points_of(seat) + points
    game.log(_("**{player} now has {points}.**", player=seat, points=victory_points(total)))


def reward_conquest(game: Firestorm, planet: Piece) -> None:
    """For a planet that combat damage destroys. Among three, its owner is then protected (4.9.1)."""
    assert game.combat
    attacker = game.combat.attacker
    score(game, attacker, POINTS_BY_CLASS[game.face(planet).size or 1])
    if len(game.players) == len(game.seats) == TRIANGLE:
        game.players[planet.owner].protected_from = (attacker, game.turn)
        game.log(
            _(
                "{player} cannot be attacked until the next turn of {attacker} is over.",
                player=planet.owner,
                attacker=attacker,
            )
        )


def victory_points(count: int) -> Text:
    return _n("{count} victory point", "{count} victory points", count)


def draw(game: Firestorm, seat: Seat, count: int) -> None:
    """Whoever has to draw from an empty deck loses."""
    game.reveal()
    player = game.players[seat]
    cards, player.resources = player.resources[:count], player.resources[count:]
    player.hand += cards
    if cards:
        game.log(_n("{player} draws {count} card.", "{player} draws {count} cards.", len(cards), player=seat))
        tell_of_draw(game, seat, cards)

    if len(cards) < count:
        lose(game, seat, _("{player} has no card left to draw, and loses.", player=seat))


def lose(game: Firestorm, seat: Seat, news: Text) -> None:
    """The others play on without the player's cards, until one side is left."""
    game.reveal()
    game.log(news)
    game.players[seat].is_out = True
    if len({game.team_of(other) for other in game.seats}) == 1:
        win(game, game.seats, on_points=False)
        return

    if game.combat and seat in (game.combat.attacker, game.combat.defender):
        zones.end_combat(game)

    zones.expire(game, lambda mark: mark.by == seat and mark.until is Duration.YOUR_NEXT_TURN)
    for player in game.players.values():
        player.protected_from = None

    game.active = [each for each in game.active if each != seat]
    game.effects = [use for use in game.effects if use.player != seat]
    _clear_away(game, seat)


def _clear_away(game: Firestorm, seat: Seat) -> None:
    def is_left_over(target: str | None) -> bool:
        return target is not None and target not in game.seats and target not in game.pieces

    while piece := next((each for each in game.pieces.values() if each.owner == seat), None):
        zones.take_out(game, piece)
        game.players[seat].removed.append(piece.card)

    for absence in [each for each in game.absences if each.pieces[0].owner == seat]:
        game.absences.remove(absence)
        for owner, card in (held for gone in absence.pieces for held in gone.cards):
            game.players[owner].removed.append(card)

    while piece := next((each for each in game.pieces.values() if is_left_over(each.target)), None):
        game.log(_("Destroyed: {things}.", things=[game.label(piece)]))
        zones.take_out(game, piece)
        game.players[piece.owner].scrap.append(piece.card)


def judge_last_turn(game: Firestorm) -> None:
    """As the next turn of whoever declared it begins. Anyone else with enough points wins as well."""
    declared = [seat for seat in game.active if game.players[seat].has_declared]
    if any(game.points_of(seat) >= POINTS_TO_WIN for seat in declared):
        win(game, [seat for seat in game.seats if game.points_of(seat) >= POINTS_TO_WIN], on_points=True)
        return

    for seat in declared:
        game.players[seat].has_declared = False
        game.log(_("{player} has too few points now, and the game goes on.", player=seat))


def win(game: Firestorm, seats: Iterable[Seat], *, on_points: bool) -> None:
    teams = {game.team_of(seat) for seat in seats}
    winners = tuple(seat for seat in game.players if game.team_of(seat) in teams)
    for seat, player in game.players.items():
        taker = seat if seat in winners or len(teams) > 1 else _taker_of_stake(game, seat, winners)
        if player.stake and taker != seat:
            game.log(_("{player} wins the ante of {loser}: {cards}.", player=taker, loser=seat, cards=player.stake))

        game.players[taker].removed += player.stake
        player.stake = []

    game.result = Result(winners, on_points)
    game.log(game.result.headline)


def _taker_of_stake(game: Firestorm, loser: Seat, winners: tuple[Seat, ...]) -> Seat:
    """4.9: a winner takes from the loser on their right, or from the one opposite if turns are shared."""
    if len(winners) == 1:
        return winners[0]

    place = SEATS.index(loser)
    return SEATS[-1 - place] if game.shares_turns else SEATS[(place + 1) % len(SEATS)]
