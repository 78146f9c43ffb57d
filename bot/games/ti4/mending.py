"""Carries an admin's fix from Discord to the game. What is typed is read, and suggested, from the public view."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from string import ascii_letters
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from discord.app_commands import Choice
from pydantic_core import to_json

from bot.admin import fixes
from bot.discord.replies import (
    LONGEST_SUGGESTION,
    Interaction,
    answering,
    caller_of,
    reply,
    suggestions,
    typing_wording,
    wording_for,
)
from bot.games.ti4.keyboard import Completer
from bot.games.ti4.players import read_player, unmistakable
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.host.loader import Loaded
from bot.host.lobby import require_admin
from bot.language.readers import keywords
from bot.store.games import GameRecord
from bot.typing.names import names_like, read_name
from bot.typing.words import key_of
from data.ti4 import BASE_BOX, PlanetId, UnitKind
from engine.core.question import Refusal, Seat
from engine.core.table import Table
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.fixes.deeds import Deed, Fix
from engine.ti4.preparation.table import Preparation
from engine.ti4.state import Game

Id = TypeVar("Id", bound=str)
P = ParamSpec("P")
Among: TypeAlias = Callable[[Game], Collection[str]]

NOBODY = "nobody"
WORDS_FOR_NOBODY = _("nobody, none, noone, off")


def require_begun(game: Table) -> Game:
    if isinstance(game, Preparation) or not isinstance(game, Game):
        raise Refusal(_("That has to wait until the game has begun. In a draft, `/admin undo` goes back."))

    return game


@dataclass(frozen=True)
class Bench:
    """The game under repair."""

    game: Game
    record: GameRecord
    deeds: list[Deed] = field(default_factory=list)

    def do(self, deed: Callable[Concatenate[Game, P], None], *arguments: P.args, **options: P.kwargs) -> None:
        """Change the game, and note how, so that it can be done again once someone has agreed."""
        deed(self.game, *arguments, **options)
        noted = {"name": deed.__name__, "arguments": arguments, "options": options}
        self.deeds.append(Deed.model_validate_json(to_json(noted)))

    def seat(self, typed: str) -> Seat:
        seat = read_player(typed, self.record)
        if seat not in self.game.seats:
            raise Refusal(_("{player} is out of the game.", player=seat))

        return seat

    def seat_or_nobody(self, typed: str) -> Seat | None:
        return None if key_of(typed) in keywords(WORDS_FOR_NOBODY) else self.seat(typed)

    def elected(self, typed: str, among: Collection[str]) -> str:
        if not among:
            raise Refusal(_("There is nothing for that law to elect."))

        return self.seat(typed) if set(among) == set(self.game.seats) else self.one_of(typed, among)

    def one_of(self, typed: str, among: Collection[Id]) -> Id:
        """A suggestion that was picked arrives as its id."""
        picked = next((thing for thing in among if thing == typed.strip()), None)
        return picked or read_name(vocabulary(self.game.box), typed, among)

    def place(self, typed: str) -> str:
        return self.one_of(typed, places(self.game))

    def system(self, typed: str) -> Position:
        place = self.place(typed)
        return Position(place) if place in self.game.systems else self.game.planets[PlanetId(place)].system


def places(game: Game) -> list[str]:
    return [*game.planets, *game.systems]


async def mend(interaction: Interaction, change: Callable[[Bench], None]) -> None:
    async with answering(interaction):
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id)

        def on_the_bench(game: Table) -> str:
            bench = Bench(require_begun(game), record)
            change(bench)
            return Fix(bench.deeds).model_dump_json()

        lines = await fixes.fix(host, record.id, caller_of(interaction), on_the_bench)
        say = wording_for(interaction, (await host.loader.salvage(record)).say)
        await reply(interaction, "\n".join(map(say, lines)))


def offering(among: Among, nobody: Text | None = None) -> Completer:
    """Suggests things by their names, to admins only."""

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            loaded = await _for_admin(interaction)
            view = require_begun(loaded.game).view(None)
            things = among(view)
        except Refusal:
            return []

        begun = [thing for thing in things if thing.startswith(typed.strip())]
        say = await typing_wording(interaction, loaded.say)
        seats = {str(seat): unmistakable(seat, loaded.record) for seat in loaded.record.seated}
        labels = {
            seats.get(thing, thing): say(thing) for thing in [*begun, *names_like(vocabulary(view.box), typed, things)]
        }
        if nobody and any(word.startswith(key_of(typed)) for word in keywords(WORDS_FOR_NOBODY)):
            labels = {NOBODY: say(nobody), **labels}

        return suggestions(labels)

    return complete


async def suggest_fleets(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Completes the last kind of unit in a list."""
    typed = typed[:LONGEST_SUGGESTION]
    head = typed.rstrip(ascii_letters)
    word = typed.removeprefix(head)
    say = await typing_wording(interaction)
    lists = (f"{head}{say(kind).lower()}" for kind in names_like(vocabulary(BASE_BOX), word, list(UnitKind)))
    return suggestions({units: units for units in lists if len(units) <= LONGEST_SUGGESTION})


async def _for_admin(interaction: Interaction) -> Loaded:
    host = interaction.client.host
    record = await host.loader.find(interaction.channel_id)
    require_admin(record, caller_of(interaction))
    return await host.loader.salvage(record)
