"""The lobby of Twilight Imperium 3."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.games.liveries import EMOJIS, in_random_order
from bot.games.setup import Setup
from bot.store.games import Player
from data.player_colours import Colour
from engine.core.dice import number
from engine.core.edition import Edition
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti3.editions import BASE_GAME, OFFERING, box_of
from engine.ti3.setup import new_game
from engine.ti3.state import Game


class TI3Setup(Setup[Game]):
    advice = (_("The galaxy is generated at the start, unless the option Built galaxy has you lay it."),)
    first_faction = Seat("sol")

    def describe(self, options: str) -> Text:
        choices = OFFERING.describe(self.edition(options)) or BASE_GAME.label
        return _("Twilight Imperium 3 · {choices}", choices=choices)

    def factions(self, edition: Edition) -> Sequence[Seat]:
        return list(map(Seat, box_of(edition).races))

    def colours(self, edition: Edition) -> Mapping[str, str]:
        return EMOJIS

    def begin(self, options: str, players: Sequence[Player], seed: str) -> tuple[Game, list[Player]]:
        edition, lots = self.edition(options), Random(number(seed, "seating"))
        spare = [race for race in self.factions(edition) if all(player.seat != race for player in players)]
        lots.shuffle(spare)

        order = in_random_order(players, lots)
        races = [player.seat or spare.pop() for player in order]
        game = new_game(edition, races, seed)
        for race, player in zip(races, order, strict=True):
            game.players[race].colour = Colour(str(player.colour))

        return game, [replace(player, seat=race) for race, player in zip(races, order, strict=True)]

    def seating(self, game: Game) -> Mapping[Seat, str]:
        return {seat: player.colour for seat, player in game.players.items()}
