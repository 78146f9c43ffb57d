"""The lobby of Twilight Imperium 4."""

from collections.abc import Mapping, Sequence
from functools import singledispatchmethod
from typing import Any

from bot.games.liveries import EMOJIS
from bot.games.setup import Setup
from bot.games.ti4.options import REROLLS, Options
from bot.store.games import Player
from engine.core.edition import Edition
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.editions import box_of
from engine.ti4.preparation.any_table import AnyTable, colours_of
from engine.ti4.preparation.table import Preparation
from engine.ti4.rules.homes import check_homes
from render.picture import Picture
from render.ti4.milty import draw_slices
from render.ti4.preview import draw_preview

WAYS: Mapping[str, Text] = {
    "map generate": _("Generated"),
    "map build": _("Tile by tile"),
    "map milty": _("Milty draft"),
    "map paste": _("Map string"),
}


class TI4Setup(Setup[Any]):
    advice = (_("`/map` has other ways to set up the galaxy."),)
    ways = WAYS
    first_faction = Seat("sol")

    def options(self, edition: Edition, seats: int, so_far: str | None = None) -> str:
        chosen = (
            Options.model_validate_json(so_far).of(edition, seats) if so_far else Options(edition=edition).rolled(seats)
        )
        return chosen.model_dump_json()

    def edition(self, options: str) -> Edition:
        return Options.model_validate_json(options).edition

    def factions(self, edition: Edition) -> Sequence[Seat]:
        return list(map(Seat, box_of(edition).factions))

    def check_wishes(self, edition: Edition, factions: Sequence[Seat]) -> None:
        check_homes(box_of(edition), factions)

    def colours(self, edition: Edition) -> Mapping[str, str]:
        return EMOJIS

    def describe(self, options: str) -> Text:
        return Options.model_validate_json(options).describe()

    def preview(self, options: str, language: str) -> list[Picture]:
        chosen = Options.model_validate_json(options)
        if chosen.slices:
            return [draw_slices(chosen.slices, chosen.factions, language, chosen.edition)]

        return [draw_preview(chosen.galaxy, language, chosen.edition)] if chosen.galaxy else []

    def buttons(self, options: str) -> Mapping[str, Text]:
        reroll = REROLLS.get(Options.model_validate_json(options).method)
        return {"reroll": reroll} if reroll else {}

    def pressed(self, word: str, options: str, seats: int) -> str:
        return Options.model_validate_json(options).rolled(seats).model_dump_json()

    def begin(self, options: str, players: Sequence[Player], seed: str) -> tuple[AnyTable, list[Player]]:
        return Options.model_validate_json(options).set_up(players, seed)

    @singledispatchmethod
    def sequel(self, game: AnyTable) -> AnyTable | None:
        return None

    @sequel.register
    def _once_agreed(self, game: Preparation) -> AnyTable | None:
        return None if game.stack else game.sequel()

    def seating(self, game: AnyTable) -> Mapping[Seat, str]:
        return colours_of(game)
