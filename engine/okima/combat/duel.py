"""A design's odds, by fighting it out many times in open space. Neither side retreats."""

from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random

from engine.core.question import Seat
from engine.hexes import CENTRE
from engine.okima.combat.approach import approach
from engine.okima.combat.battle import ATTACKER, DEFENDER, Arena, Battle, Side
from engine.okima.combat.deployment import enter, lay_terrain
from engine.okima.combat.turns import fight
from engine.okima.sheets import Build
from engine.okima.state.units import BattlePlan, Retreat, Unit

DUELS = 100
OWN, FOE = Seat("own"), Seat("foe")


@dataclass(frozen=True)
class Odds:
    """Of `DUELS`. In the rest, both were left after the last round."""

    wins: int
    losses: int


@lru_cache(maxsize=256)
def odds(own: Build, foe: Build) -> Odds:
    """Each side attacks in half of the duels."""
    winners = [_duel({OWN: own, FOE: foe} if seed % 2 else {FOE: foe, OWN: own}, Random(seed)) for seed in range(DUELS)]
    return Odds(winners.count(OWN), winners.count(FOE))


def _duel(builds: dict[Seat, Build], lots: Random) -> Seat | None:
    plans = dict.fromkeys(builds, BattlePlan(retreat=Retreat.NEVER))
    battle = Battle(sides=[Side(seats=[seat], can_retreat=True) for seat in builds], plans=plans)
    lay_terrain(battle, None, lots)
    for side, (seat, build) in zip((DEFENDER, ATTACKER), builds.items(), strict=True):
        enter(battle, side, [(Unit(owner=seat, design=build.design, at=CENTRE), build)])

    arena = Arena(battle, partial(lots.randint, 1, 6), lambda *_components: None)
    approach(arena, lots)
    fight(arena)
    left = [piece.owner for piece in battle.pieces if piece.members]
    return left[0] if len(left) == 1 else None
