"""The home system that a player begins with (step 2 of the set-up)."""

from collections.abc import Collection, Iterable

from data.ti4 import PLANETS, Box, Rule
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.rules.leaders import deal_leaders
from engine.ti4.rules.placement import stays_in_space
from engine.ti4.rules.units import create, remove
from engine.ti4.state import Game, PlanetCard
from engine.ti4.topics import Topic


def home_tiles_for(box: Box, player: Seat, seats: Collection[Seat]) -> list[int]:
    """Those that a faction could have. It cannot have the home of another that is playing."""
    tiles = box.factions[player].home_tiles
    return [tile for tile in tiles if box.tiles[tile].faction == player or box.tiles[tile].faction not in seats]


def all_have_homes(box: Box, seats: Collection[Seat]) -> bool:
    return all(home_tiles_for(box, seat, seats) for seat in seats)


def lack_of_a_home(box: Box, seats: Collection[Seat]) -> Refusal | None:
    for seat in (seat for seat in seats if not home_tiles_for(box, seat, seats)):
        owners = [box.tiles[tile].faction or "" for tile in box.factions[seat].home_tiles]
        reason = _(
            "{faction} takes the home of a faction that is not playing, so one of these has to stay out: {others}.",
            faction=Text(box.factions[seat].name),
            others=[Text(box.factions[owner].name) for owner in owners],
        )
        return Refusal(reason, Rule.SETUP)

    return None


def check_homes(box: Box, seats: Collection[Seat]) -> None:
    if refusal := lack_of_a_home(box, seats):
        raise refusal


def seatable(box: Box, factions: Iterable[Seat]) -> list[Seat]:
    """Without each one that would leave itself or an earlier one no home."""
    seats: list[Seat] = []
    for faction in factions:
        if all_have_homes(box, [*seats, faction]):
            seats.append(faction)

    return seats


def settle_home(game: Game, seat: Seat) -> None:
    """The structures stand on the richest planet, and the ground forces are spread out from there."""
    home = game.players[seat].home
    planets = sorted(game.planets_in(home), key=lambda planet: -PLANETS[planet].resources)
    for planet in planets:
        game.planets[planet].owner = seat

    for kind, count in game.box.factions[seat].starting_units.items():
        for index in range(count):
            planet = planets[index % len(planets)]
            create(game, seat, kind, home, None if stays_in_space(game, seat, kind) else planet)

    deal_leaders(game, seat)


class ChooseHome(Procedure):
    """For a faction that could have several homes. Until now it has had the first."""

    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        box, home = game.box, game.players[self.player].home
        leaders = {box.leaders[card].home_tile: card for card in box.factions[self.player].leaders}

        def option(number: int) -> Option[int]:
            leader = _("With {card}", card=leaders[number]) if number in leaders else None
            return Option(box.tiles[number].planets[0], number, Text(box.tiles[number].name), leader)

        chosen = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.DEPLOY,
                prompt=_("Choose your home system"),
                rule=Rule.SETUP,
                options=[
                    option(number) for number in home_tiles_for(box, self.player, [*game.seats, *game.minor_factions])
                ],
            )
        )

        remove(game, game.units_in(home))
        for planet in game.planets_in(home):
            del game.planets[planet]

        game.systems[home].number = chosen
        game.planets |= {planet: PlanetCard(system=home) for planet in box.tiles[chosen].planets}
        settle_home(game, self.player)

        game.log(_("{player} settles in {system}.", player=self.player, system=home))
        return None
