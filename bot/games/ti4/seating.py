"""Filling in what the players of a lobby have left to chance."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import eq
from random import Random

from bot.games.liveries import in_random_order
from bot.store.games import Player
from data.ti4 import Box
from engine.core.question import Seat
from engine.ti4.maps import Galaxy
from engine.ti4.rules.homes import seatable

SPARE_FACTIONS = 3
"""A draft offers so many more than there are players."""


def seated(box: Box, players: Sequence[Player], galaxy: Galaxy | None, lots: Random) -> list[Player]:
    """In the order of the homes, each with a faction and a colour.

    A home that is meant for a faction goes to the player who wished for it, or else to one whose faction can
    borrow that home, or else to one without a wish.
    """
    meant_for = [galaxy.factions.get(home) for home in galaxy.homes] if galaxy else [None] * len(players)
    spare = _other_factions(box, [*meant_for, *(player.seat for player in players)], lots)
    standing = in_random_order(players, lots)
    chairs: dict[int, Player] = {}

    def can_borrow(wish: Seat | None, faction: Seat) -> bool:
        return wish is not None and box.factions[faction].home_tile in box.factions[wish].home_tiles

    claims: list[Callable[[Seat | None, Seat], bool]] = [eq, can_borrow, lambda wish, _faction: wish is None]
    for has_claim in claims:
        for chair, faction in enumerate(meant_for):
            sitter = next((player for player in standing if faction and has_claim(player.seat, faction)), None)
            if sitter and chair not in chairs:
                standing.remove(sitter)
                chairs[chair] = replace(sitter, seat=sitter.seat or faction)

    order = [chairs.get(chair) or standing.pop(0) for chair in range(len(players))]
    settled = [player.seat for player in order if player.seat]
    drawn = (faction for faction in seatable(box, [*settled, *reversed(spare)]) if faction not in settled)
    return [replace(player, seat=player.seat or next(drawn)) for player in order]


def faction_pool(box: Box, players: Sequence[Player], lots: Random) -> list[Seat]:
    """What a draft offers: the factions that were wished for, and others by lot."""
    wished = [player.seat for player in players if player.seat]
    return sorted([*wished, *_other_factions(box, wished, lots)][: len(players) + SPARE_FACTIONS])


def _other_factions(box: Box, taken: Sequence[Seat | None], lots: Random) -> list[Seat]:
    factions = [Seat(faction) for faction in box.factions if faction not in taken]
    lots.shuffle(factions)
    return factions
