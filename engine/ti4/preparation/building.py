"""Building the galaxy tile by tile, from secret hands ("Complete Setup", step 6)."""

from functools import cache
from itertools import islice
from statistics import fmean
from typing import ClassVar, Literal, Self

from pydantic import Field

from data.ti4 import PLANETS, TILES, Box, Colour, Planet, Rule, Shape
from engine.core.dice import Chance
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Refusal, Seat
from engine.core.text import Text, Verbatim, _, _n
from engine.core.visibility import InHand, Public
from engine.hexes import CENTRE, Position
from engine.ti4.floor_plans import FloorPlan, floor_plan
from engine.ti4.galaxy import are_kept_apart, pile, tile_value
from engine.ti4.maps import MECATOL_REX_TILE, Galaxy
from engine.ti4.preparation.table import Preparation, snake
from engine.ti4.rules.homes import check_homes
from engine.ti4.setup import Setup
from engine.ti4.state import System
from engine.ti4.topics import Topic

SPITE = 0.3
"""How much a suggestion cares to spoil another's slice, beside enriching its own."""


class Building(Preparation):
    title: ClassVar[Text] = _("Building the galaxy")

    preparing: Public[Literal["tiles"]] = "tiles"
    speaker: Public[Seat]
    shape: Public[Shape] = Shape.USUAL
    systems: Public[dict[Position, System]] = Field(default_factory=dict)
    hands: InHand[dict[Seat, list[int]]] = Field(default_factory=dict)
    last_placed: Public[Position | None] = None

    @classmethod
    def for_(cls, setup: Setup, seed: str) -> Self:
        floor_plan(setup.box, len(setup.colours), setup.shape)
        check_homes(setup.box, setup.colours)

        chance = Chance(seed=seed)
        table = cls(
            chance=chance,
            edition=setup.edition,
            colours=setup.colours,
            speaker=chance.shuffle("speaker", setup.colours)[0],
            shape=setup.shape,
            stack=[BuildGalaxy()],
        )
        table.place(MECATOL_REX_TILE, CENTRE)
        return table

    @property
    def plan(self) -> FloorPlan:
        return floor_plan(self.box, len(self.colours), self.shape)

    @property
    def homes(self) -> dict[Seat, Position]:
        return dict(zip(self.colours, self.plan.homes, strict=True))

    @property
    def galaxy(self) -> Galaxy:
        return self.plan.galaxy({position: system.number for position, system in self.systems.items()})

    @property
    def open_places(self) -> list[Position]:
        """A ring has to be whole before the next is begun."""
        rings = {place: self.plan.rings[place] for place in self.plan.places if place not in self.systems}
        innermost = min(rings.values(), default=0)
        return [place for place, ring in rings.items() if ring == innermost]

    def steps_to(self, place: Position) -> dict[Seat, int]:
        """From each player's home."""
        plan = self.plan
        return {seat: plan.steps[home][place] for seat, home in zip(self.colours, plan.homes, strict=True)}

    def place(self, number: int, position: Position) -> None:
        self.systems = dict(sorted({**self.systems, position: System(number=number)}.items()))
        self.last_placed = position

    def agreed(self) -> tuple[dict[Seat, Colour], Seat]:
        return self.colours, self.speaker

    def standing(self, seat: Seat) -> Text:
        return _n("{count} tile to place", "{count} tiles to place", len(self.hands[seat]))

    def hand(self, seat: Seat) -> list[Text]:
        return [tile_contents(number) for number in self.hands[seat]]


class BuildGalaxy(Procedure):
    @step
    def deal(self, game: Building) -> Next:
        layout, seats = game.plan.layout, list(game.colours)
        blue = map(int, game.shuffle("blue tiles", map(str, pile(game.box, "blue"))))
        red = map(int, game.shuffle("red tiles", map(str, pile(game.box, "red"))))
        game.log(_("{player} is the speaker. Everyone is dealt their system tiles.", player=game.speaker))

        for seat in seats:
            game.hands[seat] = sorted([*islice(blue, layout.blue), *islice(red, layout.red)])
            game.tell(seat, _("You are dealt {tiles}.", tiles=[tile_name(number) for number in game.hands[seat]]))

        first = seats.index(game.speaker)
        turns = islice(snake(seats[first:] + seats[:first]), (layout.blue + layout.red) * len(seats))
        extra = [*islice(red, layout.extra_red), *islice(blue, layout.extra_blue)]
        if len(extra) > 1:
            game.log(_("These extra tiles go next to Mecatol Rex: {tiles}.", tiles=list(map(tile_name, extra))))

        first_placed = [PlaceTile(player=game.speaker, face_up=number) for number in extra]
        return [*first_placed, *(PlaceTile(player=seat) for seat in turns)]


class PlaceTile(Procedure):
    player: Seat
    face_up: int | None = None
    """An extra tile of the speaker's, which comes from the pile."""

    @step
    def begin(self, game: Building) -> Next:
        game.begin(f"tile {len(game.systems)}")
        if self.face_up:
            game.log(_("{player} draws the extra tile: {tile}.", player=self.player, tile=tile_name(self.face_up)))

        return None

    @step
    def place(self, game: Building) -> Next:
        hand = [self.face_up] if self.face_up else game.hands[self.player]
        places = _legal_places(game, hand)
        _best, liked_tile, liked_place = max(
            (self._appeal(game, number, place), number, place) for number in places for place in places[number]
        )

        # Everyone can see that there is no choice if one gap is left in the ring, and one tile in the hand.
        has_room = len(game.open_places) > 1
        occasion = _("Place a system tile")
        by_face = {TILES[number].model_copy(update={"number": 0}): number for number in (*places, liked_tile)}
        number = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.TILE,
                prompt=occasion,
                rule=Rule.SETUP,
                options=[_option(tile) for tile in by_face.values()],
                suggestion={_option(liked_tile).id: 1},
                secret=not self.face_up and (has_room or len(hand) > 1),
            )
        )

        liked_place = max(places[number], key=lambda place: self._appeal(game, number, place))
        position = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.TILE_PLACE,
                about=(str(number),),
                prompt=_("Where does the tile go?"),
                occasion=occasion,
                rule=Rule.SETUP,
                options=[Option(place, place, detail=_whereabouts(game, place)) for place in places[number]],
                suggestion={liked_place: 1},
                secret=has_room,
                explain=lambda place: _why_not(game, Position(place)),
            )
        )

        hand.remove(number)
        game.place(number, position)
        tile, where = tile_name(number), Verbatim(position)
        game.log(_("{player} places {tile} at {position}.", player=self.player, tile=tile, position=where))
        return None

    def _appeal(self, game: Building, number: int, place: Position) -> float:
        """A good tile is wanted near one's own home, and a poor one near another's."""
        steps = game.steps_to(place)
        own = steps.pop(self.player)
        if own < min(steps.values()):
            return tile_value(number) / own**2

        return (_average_tile(game.box) - tile_value(number)) * SPITE * (own > min(steps.values()))


def tile_name(number: int) -> Text:
    return Text(TILES[number].name)


def tile_contents(number: int) -> Text:
    tile = TILES[number]
    contents: list[Text | str] = [_planet(PLANETS[planet]) for planet in tile.planets]
    contents += [*tile.anomalies, *tile.wormholes]
    return _("Tile {number}: {contents}", number=number, contents=contents or _("empty space"))


def _option(number: int) -> Option[int]:
    """Its id names what is on it, so it can be typed as any one of those."""
    tile = TILES[number]
    name = "/".join(["tile", str(number), *tile.planets])
    return Option(name, number, tile_name(number), tile_contents(number))


def _planet(planet: Planet) -> Text:
    resources, influence = planet.resources, planet.influence
    values = _("{planet} {resources}/{influence}", planet=planet.id, resources=resources, influence=influence)
    marks: list[Text | str] = [planet.specialty] if planet.specialty else []
    marks += [_("legendary")] if planet.legendary else []
    return _("{thing} ({details})", thing=values, details=marks) if marks else values


def _legal_places(game: Building, hand: list[int]) -> dict[int, list[Position]]:
    """Anomalies, and wormholes of one type, may touch only if the player has no other way to place any tile."""
    places = game.open_places
    apart = {number: [place for place in places if not _clashes(game, number, place)] for number in hand}
    return {number: free for number, free in apart.items() if free} or dict.fromkeys(hand, places)


def _clashes(game: Building, number: int, place: Position) -> bool:
    around = (game.systems[other].number for other in game.plan.adjacent[place] if other in game.systems)
    return any(are_kept_apart(number, other) for other in around)


def _whereabouts(game: Building, place: Position) -> Text:
    steps = game.steps_to(place)
    least = min(steps.values())
    nearest = [seat for seat in steps if steps[seat] == least]
    return _n("{count} step from {players}", "{count} steps from {players}", least, players=nearest)


def _why_not(game: Building, place: Position) -> Refusal | None:
    if place in game.open_places:
        reason = _("Two anomalies, or two wormholes of one type, may touch only if there is no other way.")
    elif place in game.plan.places and place not in game.systems:
        reason = _("A ring has to be whole before the next is begun.")
    else:
        return None

    return Refusal(reason, Rule.SETUP)


@cache
def _average_tile(box: Box) -> float:
    return fmean(map(tile_value, pile(box, "blue") + pile(box, "red")))
