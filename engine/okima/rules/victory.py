"""The ways to win (104, 496, 497)."""

from collections.abc import Sequence

from data.okima.numbers import NUMBERS
from engine.core.question import Seat
from engine.core.result import Result
from engine.core.text import _
from engine.okima.reactions import Matter, Reaction
from engine.okima.rules.income import income
from engine.okima.rules.perks import hull_points
from engine.okima.rules.relations import partners
from engine.okima.rules.scoring import points
from engine.okima.state.politics import Pact
from engine.okima.state.table import Okima

Party = tuple[Seat, ...]
"""A player, or a federation."""


def party_of(game: Okima, seat: Seat) -> Party:
    return tuple(each for each in game.empires if each == seat or each in partners(game, seat, Pact.FEDERATION))


def parties(game: Okima) -> list[Party]:
    return list(dict.fromkeys(party_of(game, seat) for seat in game.seats))


def score(game: Okima, party: Party) -> int:
    return sum(points(game, seat) for seat in party)


def goal_of(party: Party) -> int:
    return NUMBERS.federation_points if party[1:] else NUMBERS.points_to_win


def check_victory(game: Okima) -> None:
    """A sovereign beats all others."""
    standing = parties(game)
    if game.sovereign:
        game.log(_("{player} has been elected twice running, and is sovereign.", player=game.sovereign))
        _win(game, [party_of(game, game.sovereign)], on_points=False)
    elif winners := [party for party in standing if score(game, party) >= goal_of(party)]:
        _win(game, winners, on_points=True)
    elif len(standing) < 2:
        _win(game, standing, on_points=False)


def end_by_time(game: Okima) -> None:
    """After the last round the highest score wins. A federation counts its average."""
    check_victory(game)
    if game.result is None:
        averages = {party: score(game, party) / len(party) for party in parties(game)}
        game.log(_("The last round is over, and the highest score wins."))
        _win(game, [party for party, average in averages.items() if average == max(averages.values())], on_points=False)


def _win(game: Okima, winners: Sequence[Party], *, on_points: bool) -> None:
    if len(winners) > 1:
        winners = _decide(game, winners)

    game.result = Result(tuple(seat for seat in game.empires if any(seat in party for party in winners)), on_points)


def _decide(game: Okima, tied: Sequence[Party]) -> list[Party]:
    """They vote by standing order. A split vote means economic, and a further tie is shared."""
    if all(Reaction.of(game, seat, Matter.MILITARY) for party in tied for seat in party):
        game.log(_("The tie is decided by the hull points of warships."))
        might = {seat: sum(map(hull_points, game.empires[seat].warships)) for party in tied for seat in party}
    else:
        game.log(_("The tie is decided by total income."))
        might = {seat: sum(income(game, seat).values()) for party in tied for seat in party}

    totals = {party: sum(might[seat] for seat in party) for party in tied}
    return [party for party in tied if totals[party] == max(totals.values())]
