"""The colours that players wish for or are given, in both editions of Twilight Imperium."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.store.games import Player
from data.player_colours import Colour

EMOJIS: Mapping[str, str] = {
    Colour.BLUE: "🔵",
    Colour.YELLOW: "🟡",
    Colour.ORANGE: "🟠",
    Colour.PURPLE: "🟣",
    Colour.GREEN: "🟢",
    Colour.WHITE: "⚪",
    Colour.RED: "🔴",
    Colour.BLACK: "⚫",
}


def in_random_order(players: Sequence[Player], lots: Random) -> list[Player]:
    """Each with a colour."""
    colours = [colour for colour in Colour if all(player.colour != colour for player in players)]
    return [replace(player, colour=player.colour or colours.pop(0)) for player in lots.sample(players, len(players))]
