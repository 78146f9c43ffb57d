"""From the finished galaxy to the first round."""

from collections import Counter
from collections.abc import Mapping

from pydantic import Field

from data.ti3 import PLANETS, RACES, CardId, PlanetId, Rule, UnitKind
from data.ti3.components import Card
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.ti3.rules.leaders import ask_postings, leaders_of
from engine.ti3.rules.objectives import deal_objectives
from engine.ti3.rules.units import SHIPS, create, of_kind, sheet_for
from engine.ti3.state import Game, LeaderId, UnitId
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


def place_starting_units(game: Game, player: Seat) -> None:
    """What stands on a planet begins on the one with most resources."""
    home = game.players[player].home
    richest = max(game.planets_in(home), key=lambda planet: PLANETS[planet].resources)
    for kind, count in RACES[player].units.items():
        for _unit in range(count):
            create(game, player, kind, home if kind in SHIPS or sheet_for(game, player, kind).floats else richest)


def shuffle_decks(game: Game) -> None:
    def copies(cards: Mapping[CardId, Card]) -> list[CardId]:
        fitting = [card for card in cards if all(kind.fits(game) for kind in game.repertoire.by_card.get(card, ()))]
        return [card for card in fitting for _copy in range(cards[card].copies)]

    game.action_deck.shuffle_in(game.reveal(), copies(game.box.action_cards))
    game.political_deck.shuffle_in(game.reveal(), copies(game.box.political_cards))
    deal_objectives(game)


class Opening(Event):
    """Options change the board in the window before it, and the position in the one after it."""

    suspends_limits = True

    @step
    def deal(self, game: Game) -> Next:
        game.log(_("{player} is the speaker.", player=game.speaker))
        shuffle_decks(game)
        return Deployment()

    def occasion(self, timing: Timing) -> Text:
        return _("The game is being set up")


class Deployment(Event):
    @step
    def deploy(self, game: Game) -> Next:
        branches: dict[Seat, Procedure] = {seat: Deploy(player=seat) for seat in game.clockwise_from(game.speaker)}
        return Together(branches=branches, occasion=self.occasion(Timing.WHEN))

    def occasion(self, timing: Timing) -> Text:
        return _("Placing the starting units")


class Deploy(Procedure):
    """A player spreads their dock, troops, PDS and leaders over their home planets."""

    player: Seat
    places: dict[UnitId, PlanetId] = Field(default_factory=dict)
    postings: dict[LeaderId, PlanetId] = Field(default_factory=dict)

    @step
    def choose(self, game: Game) -> None:
        planets = game.planets_in(game.players[self.player].home)
        units = [unit for unit in game.units_of(self.player) if unit.planet in planets]
        counts = Counter(unit.kind for unit in units)

        def too_many(chosen: dict[tuple[UnitKind, PlanetId], int]) -> Refusal | None:
            for kind in Counter(kind for kind, _planet in Counter(chosen).elements()) - counts:
                return Refusal(_("You have only {units} left.", units={kind.value: counts[kind]}), Rule.SETUP)

            return None

        question = Allocate(
            seat=self.player,
            topic=Topic.DEPLOY,
            prompt=_("Place your starting units"),
            rule=Rule.SETUP,
            options=[Option(f"{kind}/{each}", (kind, each), most=counts[kind]) for kind in counts for each in planets],
            least=len(units),
            most=len(units),
            too_much=too_many,
            suggestion=dict(Counter(f"{unit.kind}/{unit.planet}" for unit in units)),
        )
        chosen = list(Counter(self.ask(question)).elements())
        self.places = {
            unit.id: planet
            for kind in counts
            for unit, planet in zip(
                of_kind(units, kind), (planet for each, planet in chosen if each is kind), strict=True
            )
        }
        choices = {leader.id: planets for leader in leaders_of(game, self.player) if len(planets) > 1}
        self.postings = ask_postings(self, self.player, choices)

    @step
    def place(self, game: Game) -> None:
        for unit, planet in self.places.items():
            game.units[unit].planet = planet
        for leader, planet in self.postings.items():
            game.leaders[leader].planet = planet
