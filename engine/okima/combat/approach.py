"""The approach: scouts withdraw or advance, around the deployment (298)."""

from random import Random

from data.okima.vocabulary import Keyword
from engine.okima.combat.battle import Arena
from engine.okima.combat.deployment import deploy
from engine.okima.combat.tactics import Captain, is_retreating
from engine.okima.combat.turns import move, set_switches


def approach(arena: Arena, lots: Random) -> None:
    scouts = [piece for piece in arena.battle.pieces if arena.uses(piece, Keyword.SCOUT)]
    for scout in scouts:
        scout.has_left = is_retreating(arena, scout)

    deploy(arena, lots)
    for piece in arena.battle.on_board:
        set_switches(arena, piece)

    for scout in scouts:
        if scout.square and (stand := Captain(arena, scout).decide().stand):
            move(arena, scout, stand)
