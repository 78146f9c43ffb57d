"""Units and planets that an action card cannot be played against."""

from dataclasses import dataclass

from data.ti3 import CardId, PlanetId
from engine.core.abilities.queries import Permission, settle
from engine.core.question import Seat
from engine.ti3.state import Game, Unit


@dataclass
class MayTarget(Permission):
    player: Seat
    card: CardId
    target: Unit | PlanetId


def may_target(game: Game, player: Seat, card: CardId, target: Unit | PlanetId) -> bool:
    return bool(settle(game, MayTarget(player, card, target)))
