"""The players build the galaxy from secret hands of tiles, ring after ring."""

from collections import Counter
from dataclasses import replace
from random import Random

from pydantic import Field

from data.ti3 import PLANETS, TILES, Rule, TileId
from engine.core.abilities.triggers import When
from engine.core.dice import number
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Refusal, Seat, named
from engine.core.text import Text, _
from engine.hexes import CENTRE, Position, distance, neighbours, ring
from engine.ti3.galaxy import DEALT_KINDS, layout_for, places_of, tile_value, tiles_in_play
from engine.ti3.rules.action_cards import SHOWN
from engine.ti3.rules.opening import Opening
from engine.ti3.sources import TableRule
from engine.ti3.state import Game
from engine.ti3.topics import Topic


def tile_name(tile: TileId) -> Text:
    printed = TILES[tile]
    planets = [
        _("{planet} {resources}/{influence}", planet=each.id, resources=each.resources, influence=each.influence)
        for each in map(PLANETS.__getitem__, printed.planets)
    ]
    contents: list[Text | str] = [*planets, *filter(None, [printed.anomaly, *printed.wormholes])]
    return _("{contents}", contents=contents) if contents else _("Empty space")


def tile_names(tiles: list[TileId]) -> list[Text]:
    return [_("({tile})", tile=tile_name(tile)) for tile in sorted(tiles)]


def open_places(game: Game) -> list[Position]:
    """Those of the innermost ring that is not complete."""
    places = places_of(layout_for(game.edition, len(game.players)))
    free = [place for place in places if place not in game.systems and place not in game.uncharted]
    return [place for place in free if distance(CENTRE, place) == distance(CENTRE, free[0])]


class BuiltGalaxy(TableRule):
    window = When(Opening)

    def applies(self, game: Game, _opening: Opening) -> bool:
        return bool(open_places(game))

    @step
    def resolve(self, game: Game) -> Next:
        return GalaxyDraft()


class GalaxyDraft(Procedure):
    placed: int = 0
    owing_a_planet: list[Seat] = Field(default_factory=list)
    """Those whose latest tile had none."""

    @step
    def deal(self, game: Game) -> None:
        """The speaker lays some tiles unseen next to Mecatol Rex, if they do not go round."""
        layout = layout_for(game.edition, len(game.players))
        question = Choose(
            seat=game.speaker,
            topic=Topic.PLACE_TILE,
            prompt=_("Choose where the face-down tiles go"),
            rule=Rule.SETUP,
            options=named(ring(1) if layout.face_down else ()),
            least=layout.face_down,
            most=layout.face_down,
        )
        places = list(self.ask(question))

        pile = tiles_in_play(game.box, layout, Random(number(game.reveal().seed, "tiles")))
        in_the_box = Counter({tile.id: tile.copies for tile in game.box.tiles.values() if tile.kind in DEALT_KINDS})
        game.boxed += (in_the_box - Counter(pile)).elements()
        game.uncharted = {place: pile.pop() for place in places}
        if places:
            game.log(_("Tiles lie face down at {systems}.", systems=places))

        for seat, player in game.players.items():
            player.tiles = [pile.pop() for _tile in range(layout.dealt)]
            game.tell(seat, _("Your tiles: {tiles}", tiles=tile_names(player.tiles)), cards=player.tiles)

    @step
    def go_round(self, game: Game) -> Next:
        """Clockwise, then back. What comes next depends on a hidden hand, so no draft goes on."""
        if not open_places(game):
            return None

        game.reveal()
        game.begin(f"tile {self.placed}")
        seats = game.clockwise_from(game.speaker)
        snake = [*seats, *reversed(seats)]
        player = snake[self.placed % len(snake)]
        self.placed += 1
        self.go_to(self.go_round)
        return PlaceTile(player=player)

    @step
    def turn_up(self, game: Game) -> None:
        game.reveal()
        for place, tile in game.uncharted.items():
            game.add_system(place, tile)
            game.log(_("The tile at {system} is turned up: {tile}.", system=place, tile=tile_name(tile)), cards=[tile])

        game.uncharted = {}


class PlaceTile(Procedure):
    player: Seat

    @step
    def place(self, game: Game) -> None:
        draft, hand = game.within(GalaxyDraft), game.players[self.player].tiles
        owes = self.player in draft.owing_a_planet
        legal = self._legal(game, [tile for tile in hand if owes and TILES[tile].planets] or hand)
        tile = self.pick(self._which_tile(game, legal))
        place = self.pick(self._where(game, tile, legal[tile]))

        game.now.irreversible = True
        if owes and not TILES[tile].planets:
            game.log(replace(SHOWN, values={"player": self.player, "cards": tile_names(hand)}), cards=sorted(hand))
            game.log(_("{player} has no tile with a planet.", player=self.player))

        hand.remove(tile)
        game.add_system(place, tile)
        news = _("{player} lays a tile at {system}: {tile}.", player=self.player, system=place, tile=tile_name(tile))
        game.log(news, cards=[tile])
        draft.owing_a_planet = [seat for seat in draft.owing_a_planet if seat != self.player]
        draft.owing_a_planet += [] if TILES[tile].planets else [self.player]

    @staticmethod
    def _legal(game: Game, tiles: list[TileId]) -> dict[TileId, list[Position]]:
        """Two special systems touch only if the player has no other way."""
        places = open_places(game)
        special = {place for place, system in game.systems.items() if system.tile.anomaly}
        apart = [place for place in places if special.isdisjoint(neighbours(place))]
        fitting = {tile: apart if TILES[tile].anomaly else places for tile in sorted(tiles)}
        return {tile: spots for tile, spots in fitting.items() if spots} or dict.fromkeys(fitting, places)

    def _lead(self, game: Game, place: Position) -> int:
        """By how many steps the player's home is nearer to it than any other."""
        steps = {seat: distance(player.home, place) for seat, player in game.players.items()}
        own = steps.pop(self.player)
        return min(steps.values()) - own

    def _which_tile(self, game: Game, legal: dict[TileId, list[Position]]) -> Choose[TileId]:
        hand, is_near = game.players[self.player].tiles, any(self._lead(game, each) > 0 for each in open_places(game))

        def explain(chosen: str) -> Refusal | None:
            if chosen not in hand:
                return None
            if self.player in game.within(GalaxyDraft).owing_a_planet:
                return Refusal(_("Your last tile had no planet, so this one has to have one."), Rule.SETUP)
            return Refusal(_("Two special systems may not touch."), Rule.SETUP)

        return Choose(
            seat=self.player,
            topic=Topic.TILE,
            prompt=_("Choose a tile"),
            rule=Rule.SETUP,
            options=[Option(tile, tile, tile_name(tile)) for tile in legal],
            suggestion={(max if is_near else min)(legal, key=tile_value): 1},
            secret=len(hand) > 1,
            explain=explain,
        )

    def _where(self, game: Game, tile: TileId, places: list[Position]) -> Choose[Position]:
        free, clash = open_places(game), Refusal(_("Two special systems may not touch."), Rule.SETUP)
        return Choose(
            seat=self.player,
            topic=Topic.PLACE_TILE,
            prompt=_("Where does the tile go?"),
            rule=Rule.SETUP,
            options=named(places),
            suggestion={(max if TILES[tile].planets else min)(places, key=lambda each: self._lead(game, each)): 1},
            secret=len(free) > 1,
            conceivable=free,
            explain=lambda chosen: clash if chosen in free else None,
        )
