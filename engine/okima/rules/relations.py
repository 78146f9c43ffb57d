"""How the players stand with one another."""

from data.okima.numbers import NUMBERS
from engine.core.question import Seat
from engine.core.text import _
from engine.okima.state.politics import Camp, Ground, Pact, War
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL


def partners(game: Okima, seat: Seat, *kinds: Pact) -> list[Seat]:
    others = (treaty.other(seat) for treaty in game.treaties if treaty.kind in kinds and seat in treaty.parties)
    return list(dict.fromkeys(others))


def allies(game: Okima, seat: Seat) -> list[Seat]:
    return partners(game, seat, Pact.ALLIANCE, Pact.FEDERATION)


def are_federated(game: Okima, one: Seat, other: Seat) -> bool:
    return other in partners(game, one, Pact.FEDERATION)


def war_between(game: Okima, one: Seat, other: Seat) -> War | None:
    return next((war for war in game.wars if other in war.enemies_of(one)), None)


def are_hostile(game: Okima, one: Seat, other: Seat) -> bool:
    """Neutrals fight anyone."""
    return one != other and (NEUTRAL in (one, other) or war_between(game, one, other) is not None)


def camps_of(game: Okima, seat: Seat) -> list[Camp]:
    return [camp for war in game.wars if (camp := war.camp_of(seat))]


def weariness(game: Okima, seat: Seat) -> int:
    return sum(camp.weariness for camp in camps_of(game, seat))


def weariness_upkeep(game: Okima, seat: Seat) -> int:
    """An attacker pays for each pip, and a defender for every second (114)."""
    camps = ((camp, camp is war.attackers) for war in game.wars if (camp := war.camp_of(seat)))
    return sum(camp.weariness if attacks else camp.weariness // 2 for camp, attacks in camps)


def add_weariness(game: Okima, seat: Seat, pips: int) -> None:
    for camp in camps_of(game, seat):
        camp.weariness = min(NUMBERS.most_weariness, camp.weariness + pips)


def give_ground(game: Okima, holder: Seat, against: Seat, *, purge: bool = False) -> None:
    """It lasts through the next round."""
    ground = Ground(holder, against, game.round + 1, purge)
    if NEUTRAL not in (holder, against) and not are_hostile(game, holder, against) and ground not in game.grounds:
        game.grounds.append(ground)
        game.log(_("{player} has a ground for war against {other}.", player=holder, other=against))


def sanction(game: Okima, seat: Seat, levels: int = 1) -> None:
    empire = game.empires[seat]
    empire.sanctions = max(0, min(NUMBERS.most_sanctions, empire.sanctions + levels))
    game.log(_("The sanctions on {player} are now at level {level}.", player=seat, level=empire.sanctions))
