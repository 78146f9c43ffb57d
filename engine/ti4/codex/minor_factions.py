"""The galactic event Minor Factions, from the moment at which the players place them."""

from collections.abc import Iterator

from data.ti4 import CardId, Rule, Trait
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.codex.events import TableRule
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.game_round import Opening
from engine.ti4.rules.leaders import commander_of
from engine.ti4.rules.planets import PlanetValue
from engine.ti4.rules.reshaping import swap_systems
from engine.ti4.state import NEUTRAL, Game
from engine.ti4.timing import Event
from engine.ti4.topics import Topic


def new_alliances(game: Game) -> Iterator[tuple[Seat, CardId]]:
    """Each player who controls all of a minor faction's planets, and does not have its commander yet."""
    for position, system in game.systems.items():
        if system.minor and len(owners := {game.planets[planet].owner for planet in game.planets_in(position)}) == 1:
            owner, commander = owners.pop(), commander_of(game.box, system.minor)
            if owner and commander not in game.players[owner].leaders:
                yield owner, commander


class MinorFactions(TableRule):
    """The alliance card is the commander, unlocked. Destroying a rival's planet there may bring it too."""

    window = After(GainControl), After(Turn)
    quiet = True
    at_once = True
    odds = Model.NO_BEARING

    @modifies
    def give_every_trait(self, game: Game, value: PlanetValue) -> None:
        card = game.planets.get(value.planet)
        if card and card.system in game.systems and game.systems[card.system].minor:
            value.traits = list(Trait)

    def applies(self, game: Game, event: Event) -> bool:
        return any(new_alliances(game))

    @step
    def resolve(self, game: Game) -> Next:
        for player, commander in list(new_alliances(game)):
            for sheet in game.players.values():
                sheet.leaders = [card for card in sheet.leaders if card != commander]

            game.players[player].leaders.append(commander)
            faction = game.box.leaders[commander].faction
            news = _(
                "{player} wins the alliance of {faction}, and with it {card}.",
                player=player,
                faction=faction,
                card=commander,
            )
            game.log(news, cards=[commander])

        return None


def home_of(game: Game, faction: Seat) -> Position:
    return next(position for position, system in game.systems.items() if system.minor == faction)


def place_of(game: Game, faction: Seat) -> Position:
    """Where it lies in the second ring, be it only with its gate."""
    gate = game.box.factions[faction].gate_tile
    gates = (position for position, system in game.systems.items() if system.number == gate)
    return next(gates, home_of(game, faction))


class DealMinorFactions(TableRule):
    """They have been laid out by lot, so to deal them in the order in which they lie is to deal at random."""

    card = MinorFactions.card
    window = When(Opening)
    quiet = True
    at_once = True

    @step
    def resolve(self, game: Game) -> Next:
        factions = game.minor_factions
        dealt = list(zip(game.clockwise_from(game.speaker), factions, strict=True))
        for player, faction in dealt:
            game.log(_("{player} is dealt the minor faction {faction}.", player=player, faction=faction))

        return [
            PlaceMinorFaction(player=player, faction=faction, unplaced=factions[index:])
            for index, (player, faction) in enumerate(dealt)
        ]


class PlaceMinorFaction(Procedure):
    player: Seat
    faction: Seat
    unplaced: list[Seat]
    """Those whose places are still open, this one first."""

    @step
    def place(self, game: Game) -> Next:
        places = [place_of(game, faction) for faction in self.unplaced]
        place = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.DEPLOY,
                about=(self.faction,),
                prompt=_("Choose where the home of {faction} goes. What lies there makes way", faction=self.faction),
                rule=Rule.SETUP,
                options=named(places),
            )
        )
        if place != places[0]:
            swap_systems(game, places[0], place)

        game.log(_("{player} places {faction} at {where}.", player=self.player, faction=self.faction, where=place))
        return None

    @step
    def post_guards(self, game: Game) -> Next:
        guards = {planet: game.units_on(planet, NEUTRAL) for planet in game.planets_in(home_of(game, self.faction))}
        planets = sorted(guards, key=lambda planet: -len(guards[planet]))
        if len(guards[planets[0]]) == len(guards[planets[-1]]):
            return None

        guards[planets[0]][-1].planet = stronghold = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.DEPLOY,
                about=(self.faction, NEUTRAL),
                prompt=_("Choose the planet that gets a second neutral infantry"),
                rule=Rule.SETUP,
                options=named(planets),
            )
        )
        game.log(_("Two neutral infantry guard {planet}.", planet=stronghold))
        return None
