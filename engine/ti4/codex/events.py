"""The galactic events. Each is an option of the game, and is in the box only if it has been chosen."""

from collections.abc import Iterable

from data.ti4 import CardId, PlanetId, Rule
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.hexes import Position, neighbours
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.archetypes.feat import is_destroyer
from engine.ti4.galaxy import pile
from engine.ti4.odds.models import Model
from engine.ti4.pok.cards.technologies import DarkEnergyTap
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.fine_points import fine_point
from engine.ti4.rules.relics import FragmentPrice
from engine.ti4.rules.roles import patrolled
from engine.ti4.rules.trade_goods import COMMODITY, LimitsCommodities
from engine.ti4.rules.transactions import Dealings
from engine.ti4.rules.units import UNLIMITED, Destroy, sheets_of
from engine.ti4.rules.victory import gain_points
from engine.ti4.sources import Costed
from engine.ti4.state import Game, PlanetCard, System
from engine.ti4.topics import Topic

FRAGMENTS_FOR_A_RELIC = 2
HIGHEST_ROLL_FOR_RED = 4
SYSTEMS_TO_TOUCH = 2
SPOILS_FOR_A_POINT = 10


class TableRule(Costed, abstract=True):
    """What an event changes for all. It is filed under the speaker, so that it applies once."""

    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [game.speaker]


class CommonAbility(Costed, abstract=True):
    """What an event gives to each player."""

    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return game.seats


class AgeOfCommerce(TableRule):
    @modifies
    def open_the_markets(self, game: Game, dealings: Dealings) -> None:
        dealings.at_any_distance = dealings.in_technologies = True

    @modifies
    def lift_the_limit(self, game: Game, limit: LimitsCommodities) -> None:
        limit.forbid()


class AgeOfExploration(TableRule):
    @modifies
    def cheapen_relics(self, game: Game, price: FragmentPrice) -> None:
        printed = game.box.explorations.get(price.card)
        if printed and printed.fragment:
            price.count = FRAGMENTS_FOR_A_RELIC
        else:
            price.matching = False


def open_places(game: Game, origin: Position) -> list[Position]:
    """Where a new tile could lie beside a system."""

    def is_anchored(place: Position) -> bool:
        touched = [game.systems[other] for other in neighbours(place) if other in game.systems]
        return sum(not system.tile.is_home for system in touched) >= SYSTEMS_TO_TOUCH

    free = [place for place in neighbours(origin) if place not in game.systems and place not in game.hyperlanes]
    return list(filter(is_anchored, free))


class ChartTheUnknown(CommonAbility):
    card = AgeOfExploration.card
    window = ACTION
    exhausts = True

    origin: Position | None = None
    tile: int | None = None

    @property
    def card_to_exhaust(self) -> CardId:
        return DarkEnergyTap.card

    def origins(self, game: Game) -> list[Position]:
        fleets = [system for system in sorted(patrolled(game, self.player)) if not game.systems[system].tile.is_home]
        return [system for system in fleets if open_places(game, system)]

    def applies(self, game: Game, turn: Turn) -> bool:
        return self.card_to_exhaust in game.players[self.player].technologies and bool(self.origins(game))

    @step
    def aim(self, game: Game) -> Next:
        self.origin = self.choose(_("Choose the system to set out from"), self.origins(game))

        face = game.roll(self.card)
        game.log(_("{player} rolls for {cause}: {dice}.", player=self.player, cause=self.card, dice=[face]))

        laid = {system.number for system in game.systems.values()}
        unused = [
            tile for tile in pile(game.box, "red" if face <= HIGHEST_ROLL_FOR_RED else "blue") if tile not in laid
        ]
        self.tile = next(map(int, game.shuffle("unused tiles", map(str, unused))), None)
        return None

    @step
    def resolve(self, game: Game) -> Next:
        assert self.origin
        if self.tile is None:
            game.log(_("No tile of that colour is left."))
            return None

        places = open_places(game, self.origin)
        place = self.choose(_("Choose where tile {number} goes", number=self.tile), places, topic=Topic.DESTINATION)

        planets = game.box.tiles[self.tile].planets
        game.systems[place] = System(number=self.tile, frontier=not planets)
        game.planets |= {planet: PlanetCard(system=place) for planet in planets}
        game.log(_("{player} lays tile {number} at {system}.", player=self.player, number=self.tile, system=place))
        return None


def treasuries(game: Game, player: Seat) -> list[PlanetId]:
    """The home planets that a player controls, the best defended first."""
    return best_first(game.planets_in(game.players[player].home, player), lambda planet: len(game.units_on(planet)))


class TotalWar(CommonAbility):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return sum(game.planets[planet].spoils for planet in treasuries(game, self.player)) >= SPOILS_FOR_A_POINT

    @step
    def resolve(self, game: Game) -> Next:
        due = SPOILS_FOR_A_POINT
        for planet in reversed(treasuries(game, self.player)):
            paid = min(due, game.planets[planet].spoils)
            game.planets[planet].spoils -= paid
            due -= paid

        gain_points(game, self.player)
        return None


class Plunder(CommonAbility, abstract=True):
    """Which home planet gets the commodities is a fine point, so that no battle waits for it."""

    quiet = True
    at_once = True
    odds = Model.NO_BEARING

    def store(self, game: Game, count: int) -> None:
        goods = {COMMODITY: count}
        question = Choose(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.card,),
            prompt=_("Choose the planet for {goods}", goods=goods),
            rule=Rule.COMMODITIES,
            options=named(treasuries(game, self.player)),
        )
        (planet,) = fine_point(self, game, question)

        card = game.planets[planet]
        card.spoils += count
        game.log(
            _(
                "{player} stores {goods} on {planet}, which now holds {total}.",
                player=self.player,
                goods=goods,
                planet=planet,
                total=card.spoils,
            )
        )


class SpoilsOfBattle(Plunder):
    card = TotalWar.card
    window = After(Destroy)

    def spoils(self, game: Game, destroy: Destroy) -> int:
        victims = [
            unit for unit in destroy.units if unit.owner != self.player and is_destroyer(game, destroy, self.player)
        ]
        return sum(
            1 if unit.kind in UNLIMITED else sheets_of(game, unit.owner)[unit.kind].cost or 0 for unit in victims
        )

    def applies(self, game: Game, destroy: Destroy) -> bool:
        return bool(self.spoils(game, destroy) and treasuries(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        self.store(game, self.spoils(game, game.within(Destroy)))
        return None


class SpoilsOfConquest(Plunder):
    """What could not be carried home at once follows as soon as the player has a home planet again."""

    card = TotalWar.card
    window = After(GainControl)

    def abroad(self, game: Game) -> list[PlanetCard]:
        cards = [game.planets[planet] for planet in game.planets_of(self.player)]
        return [card for card in cards if card.spoils and card.system != game.players[self.player].home]

    def applies(self, game: Game, conquest: GainControl) -> bool:
        return conquest.player == self.player and bool(self.abroad(game) and treasuries(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        self.store(game, sum(card.spoils for card in self.abroad(game)))
        for card in self.abroad(game):
            card.spoils = 0

        return None
