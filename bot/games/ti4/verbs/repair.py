"""An admin's fix in the making. What is typed is read, and suggested, from the public view."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from string import ascii_letters
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from pydantic_core import to_json

from bot.games.ti4.typing.vocabulary import vocabulary
from bot.language.readers import keywords
from bot.store.games import GameRecord
from bot.typing.errors import Ambiguous
from bot.typing.names import names_like, read_name
from bot.typing.players import read_player, unmistakable
from bot.typing.words import key_of, quoted
from bot.verbs import fixing
from bot.verbs.request import Request, Told
from bot.verbs.verb import (
    Completer,
    Field,
    Suggestions,
    Value,
    Verb,
)
from data.ti4 import CardId, PlanetId
from engine.core.question import Refusal, Seat
from engine.core.table import Table
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.fixes.deeds import Deed, Fix
from engine.ti4.state import NOWHERE, Game

Id = TypeVar("Id", bound=str)
P = ParamSpec("P")
Among: TypeAlias = Callable[[Game], Collection[str]]

NOBODY = "nobody"
WORDS_FOR_NOBODY = _("nobody, none, noone, off")


def begun(game: Table) -> Game:
    if not isinstance(game, Game):
        raise Refusal(_("That has to wait until the game has begun. In a draft, `/admin undo` goes back."))

    return game


@dataclass(frozen=True)
class Repair:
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

    def seats(self, typed: str) -> list[Seat]:
        """With commas between, or nobody."""
        return [seat for name in typed.split(",") if name.strip() and (seat := self.seat_or_nobody(name))]

    def elected(self, typed: str, among: Collection[str]) -> str:
        if not among:
            raise Refusal(_("There is nothing for that law to elect."))

        return self.seat(typed) if set(among) == set(self.game.seats) else self.one_of(typed, among)

    def one_of(self, typed: str, among: Collection[Id]) -> Id:
        """A suggestion that was picked arrives as its id."""
        picked = next((thing for thing in among if thing == typed.strip()), None)
        return picked or read_name(vocabulary(self.game.box), typed, among)

    def leader(self, typed: str, seat: Seat, among: Collection[CardId]) -> CardId | None:
        """A player's leader who is named by their rank alone."""
        box = self.game.box
        own = [box.leaders[card] for card in box.factions[seat].leaders if card in among]
        ranking = [leader.id for leader in own if vocabulary(box).means(typed, leader.rank)]
        if len(ranking) > 1:
            raise Ambiguous.between(quoted([typed]), ranking)

        return next(iter(ranking), None)

    def place(self, typed: str) -> str:
        return self.one_of(typed, places(self.game))

    def system(self, typed: str) -> Position:
        place = self.place(typed)
        return Position(place) if place in self.game.systems else self.game.planets[PlanetId(place)].system


def places(game: Game) -> list[str]:
    return [*(planet for planet, card in game.planets.items() if card.system != NOWHERE), *game.systems]


def fix(name: str, description: Text, *fields: Field) -> Callable[[Callable[..., None]], Verb]:
    """Declares a function as `/admin fix NAME`. It is given a repair, and then the value of each field."""

    def declare(change: Callable[..., None]) -> Verb:
        async def carry_out(request: Request, *values: Value) -> Told:
            def repaired(game: Table) -> str:
                repair = Repair(begun(game), request.record)
                change(repair, *values)
                return Fix(repair.deeds).model_dump_json()

            return await fixing.fix(request, repaired)

        return Verb(name, description, carry_out, fields, group=fixing.FIX)

    return declare


def offering(among: Among, nobody: Text | None = None) -> Completer:
    """Suggests things by their names, to admins only."""

    async def complete(request: Request, typed: str) -> Suggestions:
        loaded = await fixing.for_admin(request)
        view, say = begun(loaded.game).view(None), loaded.say
        things = among(view)

        fitting = [thing for thing in things if thing.startswith(typed.strip())]
        fitting += names_like(vocabulary(view.box), typed, things)
        seats = {str(seat): unmistakable(seat, loaded.record) for seat in loaded.record.seated}
        labels = {seats.get(thing, thing): say(thing) for thing in fitting}
        if nobody and any(word.startswith(key_of(typed)) for word in keywords(WORDS_FOR_NOBODY)):
            return {NOBODY: say(nobody), **labels}

        return labels

    return complete


async def suggest_fleets(request: Request, typed: str) -> Suggestions:
    """Completes the last kind of unit in a list."""
    box = begun((await fixing.for_admin(request)).game).box
    head, say = typed.rstrip(ascii_letters), request.say
    kinds = names_like(vocabulary(box), typed.removeprefix(head), box.unit_kinds)
    lists = [f"{head}{say(kind).lower()}" for kind in kinds]
    return {units: units for units in lists}
