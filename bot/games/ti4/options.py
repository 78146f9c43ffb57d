"""What the host of a game chooses in its lobby, and the table that comes of it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto
from random import Random
from typing import ClassVar, Self

from pydantic import Field

from bot.games.liveries import in_random_order
from bot.games.ti4.seating import faction_pool, seated
from bot.host.lobby import fresh_seed
from bot.store.games import GameRecord, Player
from data.ti4 import BASE_BOX, Box, Colour, Shape
from engine.core.dice import number
from engine.core.edition import Edition
from engine.core.formats import Formats, Stamped
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.editions import BASE_EDITION, OFFERING, POINTS, box_of
from engine.ti4.floor_plans import SHAPES, shapes_for
from engine.ti4.galaxy import generated
from engine.ti4.maps import Galaxy
from engine.ti4.migrations import LOBBY_FORMATS
from engine.ti4.minor_factions import has_minor_factions
from engine.ti4.preparation.any_table import AnyTable
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.milty import Milty
from engine.ti4.setup import Setup, new_game
from engine.ti4.slices import Slice, generate_slices, most_slices


class Method(StrEnum):
    """How the galaxy comes about."""

    GENERATED = auto()
    PASTED = auto()
    BUILT = auto()
    GENERATED_SLICES = auto()
    PASTED_SLICES = auto()


METHODS = {
    Method.GENERATED: _("in a generated galaxy"),
    Method.PASTED: _("on a pasted map"),
    Method.BUILT: _("in a galaxy built tile by tile"),
    Method.GENERATED_SLICES: _("with a Milty draft"),
    Method.PASTED_SLICES: _("with a Milty draft of pasted slices"),
}
REROLLS = {Method.GENERATED: _("Another galaxy"), Method.GENERATED_SLICES: _("Other slices")}


class Options(Stamped):
    formats: ClassVar[Formats] = LOBBY_FORMATS

    format: int = LOBBY_FORMATS.current
    edition: Edition = BASE_EDITION
    method: Method = Method.GENERATED
    shape: Shape = Shape.USUAL
    """Of a galaxy that is generated or built."""
    galaxy: Galaxy | None = None
    """The one that the lobby has been shown."""
    slices: list[Slice] = Field(default_factory=list)
    factions: list[Seat] = Field(default_factory=list)
    """What a draft offers. They are drawn at the start if there are none."""

    @property
    def box(self) -> Box:
        return box_of(self.edition)

    def by(self, method: Method, **chosen: object) -> Self:
        """The same game with another galaxy."""
        return self.model_validate({"edition": self.edition, "method": method, **chosen})

    def of(self, edition: Edition, seats: int) -> Self:
        """In another edition. With other sets, what was generated is generated anew from their tiles."""
        chosen = self.model_copy(update={"edition": edition})
        if self.shape not in shapes_for(chosen.box, seats):
            chosen.shape = Shape.USUAL

        changes_places = self.method is Method.GENERATED and has_minor_factions(chosen.box) != has_minor_factions(
            self.box
        )
        if (edition.sets == self.edition.sets and not changes_places) or self.method is Method.BUILT:
            return chosen

        if self.method in REROLLS:
            chosen.factions = [faction for faction in self.factions if faction in chosen.box.factions]
            return chosen.rolled(seats)

        if not set(self.edition.sets) <= set(edition.sets):
            raise Refusal(_("What was pasted may need that set. Use `/map generate` first."))

        return chosen

    def rolled(self, seats: int) -> Self:
        """With a seed of its own: what the lobby is shown says nothing of the game's dice."""
        lots = Random(fresh_seed())
        if self.method is Method.GENERATED:
            return self.by(self.method, shape=self.shape, galaxy=generated(self.box, seats, lots, self.shape))

        if self.method is Method.GENERATED_SLICES:
            slices = generate_slices(self.box, min(seats + 1, most_slices(self.box)), lots)
            return self.by(self.method, slices=slices, factions=self.factions)

        raise Refusal(_("This game's galaxy is not generated. `/map generate` changes that."))

    def describe(self) -> Text:
        goal = POINTS.of(self.edition)
        game = _("Twilight Imperium 4, to {goal} points, {method}", goal=goal, method=METHODS[self.method])
        extras = OFFERING.describe(self.edition, but=[POINTS])
        if self.shape is not Shape.USUAL:
            extras.append(SHAPES[self.shape])

        return _("{game}, with {extras}", game=game, extras=extras) if extras else game

    def set_up(self, players: Sequence[Player], seed: str) -> tuple[AnyTable, list[Player]]:
        lots = Random(number(seed, "seating"))
        if self.slices:
            return self._milty(players, lots, seed)

        galaxy = self.galaxy
        if galaxy and self.method is Method.GENERATED and len(galaxy.homes) != len(players):
            galaxy = None
        elif galaxy:
            galaxy.check_seats(len(players))

        players = seated(self.box, players, galaxy, lots)
        setup = Setup(
            colours={player.seat: Colour(player.colour) for player in players if player.seat and player.colour},
            edition=self.edition,
            galaxy=galaxy,
            shape=self.shape,
        )
        return Building.for_(setup, seed) if self.method is Method.BUILT else new_game(setup, seed), players

    def _milty(self, players: Sequence[Player], lots: Random, seed: str) -> tuple[AnyTable, list[Player]]:
        factions = self.factions or faction_pool(self.box, players, lots)
        order = in_random_order(players, lots)
        colours = [Colour(player.colour) for player in order if player.colour]
        milty = Milty.for_(colours, self.slices, factions, seed, self.edition)
        return milty, [replace(player, seat=seat) for player, seat in zip(order, milty.colours, strict=True)]


def box_for(record: GameRecord | None) -> Box:
    """That of a game or a lobby. Where there is neither, it is the base game's."""
    return Options.model_validate_json(record.options).box if record else BASE_BOX
